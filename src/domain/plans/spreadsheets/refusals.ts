import { msg } from '@lingui/core/macro';
import type { AppError } from '../../app-error.ts';
import { megabytes } from '../../limits.ts';
import { sheetLimits, unreadable } from './sheet.ts';

export function fileTooLarge(): AppError {
  const limit = megabytes(sheetLimits.fileBytes);
  return unreadable(msg`The file is too large. The most that can be imported is ${limit} MB.`);
}

export function tooManyRows(): AppError {
  const limit = sheetLimits.rows;
  return unreadable(msg`The sheet has too many rows. The most that can be read is ${limit}.`);
}

export function notASpreadsheet(): AppError {
  return unreadable(
    msg`This is not an .xlsx or .csv file. Save the sheet in one of those formats.`,
  );
}

export function damagedWorkbook(): AppError {
  return unreadable(msg`The file is damaged or incomplete. Save or download it again.`);
}
