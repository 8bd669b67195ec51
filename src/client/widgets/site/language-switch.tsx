import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { chooseLanguage, languageNames } from '#client/i18n/language.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import styles from './language-switch.module.css';

export function LanguageSwitch(): ReactElement {
  const other = useLocale() === 'ar' ? 'en' : 'ar';
  return (
    <Button
      variant="quiet"
      icon={Languages}
      lang={other}
      className={styles.switch}
      onClick={() => void chooseLanguage(other)}
    >
      {languageNames[other]}
    </Button>
  );
}
