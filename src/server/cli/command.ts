import { parseArgs, type ParseArgsConfig } from 'node:util';
import { reasonOf, StartupError } from '../startup-error.ts';

/** Each file in `commands` exports one of these as `command`. */
export interface Command {
  /** The words that choose it, such as "user add". */
  name: string;
  /** What may follow them. */
  synopsis: string;
  summary: string;
  /** Gets the arguments after the name. A `StartupError` prints as one line and exits with 1. */
  run(args: string[]): Promise<void>;
}

/** Reads the flags in `options`, and exactly the operands that `operands` names. */
export function readArguments<const Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
  operands: string[] = [],
) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const { length } = parsed.positionals;
    if (length < operands.length) throw new Error(`${operands[length]} is missing`);
    if (length > operands.length) {
      throw new Error(`Unexpected argument "${parsed.positionals[operands.length]}"`);
    }
    return parsed;
  } catch (error) {
    throw new StartupError(`${reasonOf(error).split('. ')[0]}. See masar --help.`);
  }
}
