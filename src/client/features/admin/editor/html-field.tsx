import { useLingui } from '@lingui/react/macro';
import { Bold, Heading, Italic, Link2, List, ListOrdered } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type Squire from 'squire-rte';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { Row } from '#client/ui/layout.tsx';
import prose from '#client/ui/safe-html.module.css';
import { Field } from '#client/ui/text-field.tsx';
import { withParagraphs } from '#domain/admin/markup.ts';
import styles from './editor.module.css';
import { LinkDialog } from './link-dialog.tsx';
import { openEditor, setHeading, storedHtml } from './rich-text.ts';

interface HtmlFieldProps {
  label: string;
  lang: string;
  dir: string;
  value: string;
  error: string | undefined;
  onText: (text: string) => void;
}

/** A formatted text, which is edited as it will look. */
export function HtmlField({
  label,
  lang,
  dir,
  value,
  error,
  onText,
}: HtmlFieldProps): ReactElement {
  const { t } = useLingui();
  const root = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Squire>();
  /** The `value` that the editor holds, and how the editor writes it. */
  const held = useRef<{ editor: Squire; value: string; html: string }>(undefined);
  const [path, setPath] = useState('');
  const [linking, setLinking] = useState(false);

  const report = useEffectEvent((source: Squire) => {
    const html = storedHtml(source);
    if (html === held.current?.html) return;
    held.current = { editor: source, value: html, html };
    // At once, since a second edit would otherwise be laid over the form as it was before this one.
    flushSync(() => onText(html));
  });
  useEffect(() => {
    if (!root.current) return undefined;
    const opened = openEditor(root.current);
    opened.addEventListener('input', () => report(opened));
    opened.addEventListener('pathChange', () => setPath(opened.getPath()));
    setEditor(opened);
    return () => opened.destroy();
  }, []);
  useEffect(() => {
    if (!editor || (held.current?.editor === editor && held.current.value === value)) return;
    editor.setHTML(withParagraphs(value));
    held.current = { editor, value, html: storedHtml(editor) };
  }, [editor, value]);

  const tools = [
    [Heading, t`Make a heading`, 'H\\d', (on: boolean) => editor && setHeading(editor, on)],
    [Bold, t`Make bold`, 'B', (on: boolean) => editor?.[on ? 'bold' : 'removeBold']()],
    [Italic, t`Make italic`, 'I', (on: boolean) => editor?.[on ? 'italic' : 'removeItalic']()],
    [
      List,
      t`Make a list`,
      'UL',
      (on: boolean) => editor?.[on ? 'makeUnorderedList' : 'removeList'](),
    ],
    [
      ListOrdered,
      t`Make a numbered list`,
      'OL',
      (on: boolean) => editor?.[on ? 'makeOrderedList' : 'removeList'](),
    ],
    [Link2, t`Make a link`, 'A', (on: boolean) => (on ? setLinking(true) : editor?.removeLink())],
  ] as const;
  function isIn(tag: string): boolean {
    // A selection across several elements has no path.
    if (path === '(selection)') return editor?.hasFormat(tag.replace('\\d', '3')) ?? false;
    return new RegExp(`(^|>)${tag}\\b`).test(path);
  }
  function link(address: string): void {
    flushSync(() => setLinking(false));
    editor?.makeLink(address);
  }

  return (
    <Field label={label} error={error}>
      {({ className, ...control }) => (
        <>
          <Row className={styles.tools}>
            {tools.map(([icon, name, tag, set]) => (
              <IconButton
                key={tag}
                icon={icon}
                label={name}
                variant={isIn(tag) ? 'primary' : 'quiet'}
                aria-pressed={isIn(tag)}
                // The text keeps its selection, and a phone its keyboard.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => set(!isIn(tag))}
              />
            ))}
          </Row>
          <div
            {...{ ...control, lang, dir }}
            ref={root}
            role="textbox"
            tabIndex={0}
            aria-multiline
            aria-labelledby={`${control.id}-label`}
            className={classNames(className, prose.prose, styles.text)}
          />
          {linking && <LinkDialog onLink={link} onClose={() => setLinking(false)} />}
        </>
      )}
    </Field>
  );
}
