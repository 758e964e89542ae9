import { useState } from 'preact/hooks';
import { appWords } from '../../text/web/app.ts';
import { language } from '../preferences.ts';
import { IconButton } from './buttons.tsx';
import { LoadingDialog, lazy } from './lazy.tsx';

const SettingsDialog = lazy(
  async () => (await import('../screens/settings.tsx')).SettingsDialog,
  LoadingDialog,
);

export function SettingsButton() {
  const [shown, setShown] = useState(false);
  return (
    <div class="settings">
      <IconButton icon="settings" label={appWords[language.value].settings} onClick={() => setShown(true)} />
      {shown && <SettingsDialog onClose={() => setShown(false)} />}
    </div>
  );
}
