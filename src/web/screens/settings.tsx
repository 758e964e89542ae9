import { appWords } from '../../text/web/app.ts';
import { Check, Choice } from '../parts/choice.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { language, prefer, preferences, THEMES } from '../preferences.ts';

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const words = appWords[language.value];
  const { theme, clickChords } = preferences.value;
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Choice
        legend={words.language}
        value={language.value}
        options={[
          ['en', 'English'],
          ['id', 'Bahasa Indonesia'],
        ]}
        onChange={(chosen) => prefer({ language: chosen })}
      />
      <Choice
        legend={words.theme}
        value={theme}
        options={THEMES.map((name) => [name, words.themes[name]])}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <Check
        label={words.clickChords}
        checked={clickChords}
        onChange={(checked) => prefer({ clickChords: checked })}
      />
    </Dialog>
  );
}
