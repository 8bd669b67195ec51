// The video player alone on a page, for options that it takes from whichever screen shows it.
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { createRoot } from 'react-dom/client';
import { WorkspaceContext } from '#client/data/use-workspace.ts';
import { Store } from '#client/state/store.ts';
import { VideoPlayer } from '#client/widgets/catalogue/video/video-player.tsx';
import { messages } from '#locales/en.po';

i18n.loadAndActivate({ locale: 'en', messages });
const downloads = { canPlay: () => false, fileFor: (url) => url };
const workspace = { loop: { state: new Store({}) }, downloads };
const root = createRoot(document.querySelector('main'));

window.show = (props) =>
  root.render(
    <I18nProvider i18n={i18n}>
      <WorkspaceContext value={workspace}>
        <VideoPlayer title="Sample" {...props} />
      </WorkspaceContext>
    </I18nProvider>,
  );
