// The frame around the rooms.

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../engine/protocol";
import { IconButton } from "../ui/controls";
import { Notice } from "../ui/notice";
import { flushAddress, keepPuzzle, useVisit } from "./address";
import { type Language, LanguageContext, useWords } from "./language";
import type { Room } from "./room";
import { recall, remember } from "./storage";
import { type Theme, ThemeContext } from "./theme";
import { words } from "./words";

type Rooms = readonly [Room, ...Room[]];

/** One of two, as the user last chose or else as the browser prefers. */
function usePreference<Name extends string>(
  key: string,
  [usual, other]: readonly [Name, Name],
  prefersOther: boolean,
): [Name, () => void] {
  const [name, setName] = useState(
    () => [usual, other].find((it) => it === recall(key)) ?? (prefersOther ? other : usual),
  );
  const toggle = (): void => {
    const next = name === usual ? other : usual;
    remember(key, next);
    setName(next);
  };
  return [name, toggle];
}

function CopyLink(): ComponentChild {
  const t = useWords();
  const [news, setNews] = useState<Message>();
  useEffect(() => {
    const timer = setTimeout(() => setNews(undefined), 2500);
    return () => clearTimeout(timer);
  }, [news]);
  const copy = async (): Promise<void> => {
    flushAddress();
    await navigator.clipboard.writeText(location.href);
  };
  return (
    <>
      <IconButton
        icon="link"
        label={words.copyLink}
        onClick={() => {
          copy().then(
            () => setNews(words.copied),
            () => setNews(words.notCopied),
          );
        }}
      />
      <div role="status">{news && <p class="toast">{t(news)}</p>}</div>
    </>
  );
}

function Footer(): ComponentChild {
  const t = useWords();
  return (
    <footer>
      <p>{t(words.privacy)}</p>
      <details>
        <summary>{t(words.licences)}</summary>
        <pre lang="en">{document.getElementById("notices")?.textContent}</pre>
      </details>
    </footer>
  );
}

export function Page({ rooms }: { rooms: Rooms }): ComponentChild {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [theme, toggleTheme] = usePreference<Theme>("theme", ["light", "dark"], prefersDark);
  const readsChinese = navigator.language.startsWith("zh");
  const [language, toggleLanguage] = usePreference<Language>(
    "language",
    ["en", "zh"],
    readsChinese,
  );
  const visit = useVisit(rooms);
  const [dismissed, setDismissed] = useState<Message>();
  const main = useRef<HTMLElement>(null);
  const { room, View, complaint } = visit;
  const t = (message: Message): string => message[language];

  useLayoutEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = theme;
    document.title = `${t(room.heading)} · qipan 棋盘`;
  });

  return (
    <LanguageContext.Provider value={language}>
      <ThemeContext.Provider value={theme}>
        <header>
          <button class="skip" onClick={() => main.current?.focus()}>
            {t(words.skip)}
          </button>
          <p class="brand">
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M1 1h6v8h8v6H1z" />
              <path d="M9 1h6v6H9z" />
            </svg>
            qipan <span lang="zh-Hans">棋盘</span>
          </p>
          <nav aria-label={t(words.rooms)}>
            {rooms.map((it) => (
              <a
                key={it.id}
                href={`#${it.id}`}
                aria-current={it === room ? "page" : undefined}
                onClick={(event) => (it === room ? event.preventDefault() : flushAddress())}
              >
                {t(it.name)}
              </a>
            ))}
          </nav>
          <div class="preferences">
            <CopyLink />
            <IconButton
              icon={theme === "dark" ? "sun" : "moon"}
              label={theme === "dark" ? words.toLight : words.toDark}
              onClick={toggleTheme}
            />
            <button
              class="quiet"
              lang={language === "zh" ? "en" : "zh-Hans"}
              onClick={toggleLanguage}
            >
              {t(words.otherLanguage)}
            </button>
          </div>
        </header>
        <main ref={main} tabIndex={-1}>
          <div class="introduction">
            <h1>{t(room.heading)}</h1>
            <p>{t(room.about)}</p>
          </div>
          {complaint && complaint !== dismissed && (
            <Notice tone="error" message={complaint} onDismiss={() => setDismissed(complaint)} />
          )}
          <View onQuery={(query) => keepPuzzle(room, query)} />
        </main>
        <Footer />
      </ThemeContext.Provider>
    </LanguageContext.Provider>
  );
}
