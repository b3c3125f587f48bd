import type { Language, Localized } from "@dsh-crew/domain";
import { createContext, useCallback, useContext } from "react";

export const LanguageContext = createContext<Language>("en");

export const useLanguage = (): Language => useContext(LanguageContext);

/** Picks the reader's language. Each file keeps its own texts, both languages side by side. */
export const useText = (): ((text: Localized) => string) => {
  const language = useLanguage();
  return useCallback((text) => text[language], [language]);
};
