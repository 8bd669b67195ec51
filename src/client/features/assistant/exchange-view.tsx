import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { Marked } from 'marked';
import { type MouseEvent, type ReactElement, useMemo } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import type { Exchange } from '#domain/assistant/exchange.ts';
import { directionOfText } from '#domain/text/direction.ts';
import styles from './assistant.module.css';

// With no tokens for HTML, a tag in an answer is shown as the text that it is.
const markdown = new Marked({
  breaks: true,
  tokenizer: { html: () => undefined, tag: () => undefined },
});

interface ExchangeProps {
  exchange: Exchange;
  /** Called when a link in the answer leads to one of the app's screens. */
  onLeave: () => void;
}

export function ExchangeView({ exchange, onLeave }: ExchangeProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { question, answer, source, cut } = exchange;
  const html = useMemo(() => answer && markdown.parse(answer, { async: false }), [answer]);
  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    event.preventDefault();
    onLeave();
    void navigate({ href: link.pathname + link.search });
  }
  return (
    <>
      <article aria-label={t`Your question`} className={styles.question} dir="auto">
        {question}
      </article>
      {html && (
        <article aria-label={t`Answer`} className={styles.answer}>
          <div dir={directionOfText(answer?.replace(/\]\(.*?\)/g, '') ?? '')} onClick={follow}>
            <SafeHtml html={html} />
          </div>
          <Hint>
            {source === 'faq' ? (
              <Trans>Found in the guide and the FAQ</Trans>
            ) : (
              <Trans>Written by AI, which can be wrong</Trans>
            )}
            {cut && <> · {t`Unfinished`}</>}
          </Hint>
        </article>
      )}
    </>
  );
}
