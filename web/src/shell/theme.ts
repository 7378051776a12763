import { createContext } from "preact";

export type Theme = "light" | "dark";

export const ThemeContext = createContext<Theme>("light");
