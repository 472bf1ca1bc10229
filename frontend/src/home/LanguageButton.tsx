import { change, settings } from "../settings";
import { LANGUAGES, type Language } from "../words/languages";
import { say } from "../words/voice";

/** The language, as a round button that someone who cannot read the page will still find. */
export function LanguageButton() {
  const { language } = settings.value;
  return (
    <label class="button plain round language">
      <span aria-hidden="true">{language.toUpperCase()}</span>
      <select
        class="cover"
        aria-label={say("web.settings.language")}
        value={language}
        onChange={({ currentTarget }) => change({ language: currentTarget.value as Language })}
      >
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
