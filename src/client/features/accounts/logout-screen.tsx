import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { FileDown, RefreshCw } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { logOut } from '#client/data/session.ts';
import { saveUnsentFile } from '#client/data/unsent-file.ts';
import { useUnsavedTexts } from '#client/data/use-draft.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { LoginFrame } from '#client/widgets/site/login-frame.tsx';

/** Logs out at once, unless that would remove work which the server does not have. */
export function LogoutScreen(): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const { waiting, issues, uploads, running, obstacle } = useSync();
  const [discarding, setDiscarding] = useState(false);
  const [changes, problems] = [waiting.length, issues.length + uploads.refused.length];
  const pictures = uploads.waiting.length;
  const drafts = useUnsavedTexts()[0].length;
  const leaving = discarding || changes + pictures + problems + drafts === 0;
  const left = useRef(false);
  useEffect(() => {
    if (!leaving || left.current) return;
    left.current = true;
    void logOut(workspace);
  }, [leaving, workspace]);

  if (leaving) {
    return (
      <LoginFrame title={t`Log out`} bare>
        <Spinner label={t`Logging out…`} />
      </LoginFrame>
    );
  }
  return (
    <LoginFrame title={t`Log out`} bare>
      <Notice tone="warning">
        {changes > 0 && (
          <p>
            <Plural
              value={changes}
              one="# change has not been sent."
              other="# changes have not been sent."
            />
          </p>
        )}
        {pictures > 0 && (
          <p>
            <Plural
              value={pictures}
              one="# picture or recording has not been uploaded."
              other="# pictures or recordings have not been uploaded."
            />
          </p>
        )}
        {problems > 0 && (
          <p>
            <Plural value={problems} one="# sync issue is open." other="# sync issues are open." />
          </p>
        )}
        {drafts > 0 && (
          <p>
            <Plural value={drafts} one="# text is unfinished." other="# texts are unfinished." />
          </p>
        )}
      </Notice>
      <p>
        <Trans>Logging out removes your data from this device, and this work with it.</Trans>
      </p>
      {changes + pictures > 0 && (
        <Button
          variant="primary"
          icon={RefreshCw}
          disabled={running}
          onClick={() => void workspace.loop.now()}
        >
          <Trans>Sync now</Trans>
        </Button>
      )}
      {changes + pictures > 0 && obstacle === 'offline' && (
        <Hint>
          <Trans>The server cannot be reached just now.</Trans>
        </Hint>
      )}
      <Button icon={FileDown} onClick={() => saveUnsentFile(workspace)}>
        <Trans>Save to a file</Trans>
      </Button>
      <Button variant="danger" onClick={() => setDiscarding(true)}>
        <Trans>Discard and log out</Trans>
      </Button>
      <ButtonLink to="/sync" variant="quiet" replace>
        <Trans>Stay logged in</Trans>
      </ButtonLink>
    </LoginFrame>
  );
}
