import { site } from "./site";

/** Each language by its own name. */
export const languages = { ca: "Català", en: "English", es: "Español", fr: "Français", pt: "Português" } as const;
export type Language = keyof typeof languages;

type Messages = Record<string, string | { one: string; other: string }>;

let current: Language = "en";
let messages: Messages = {};
const clubMessages: Partial<Record<Language, Messages>> = {};
let plurals = new Intl.PluralRules("en");

export const language = (): Language => current;

export const catalogue = (): object => messages;

/** The tag to give Intl. Our Portuguese is European, and our English British unless the browser names another. */
export function languageTag(): string {
  if (current === "en") return navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag)) ?? "en-GB";
  return current === "pt" ? "pt-PT" : current;
}

export const isLanguage = (code: string): code is Language => Object.hasOwn(languages, code);

/** The first of the browser's languages that we speak. */
export function browserLanguage(): Language {
  return navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find(isLanguage) ?? "en";
}

async function fetchMessages(address: string): Promise<Messages> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`no messages at ${address}`);
  return (await response.json()) as Messages;
}

export async function loadClubMessages(): Promise<void> {
  clubMessages[current] ??= await fetchMessages(`/api/messages/${current}/clubs`);
}

export async function loadLanguage(next: Language): Promise<void> {
  messages = await fetchMessages(site.messages?.[next] ?? `/api/messages/${next}`);
  current = next;
  plurals = new Intl.PluralRules(languageTag());
  document.documentElement.lang = languageTag();
}

/** A message with its {{.Name}} placeholders filled in. Count also picks the plural. */
export function t(id: string, values: Record<string, string | number> = {}): string {
  const message = messages[id] ?? clubMessages[current]?.[id];
  if (message === undefined) {
    console.error(`no message ${id} in ${current}`);
    return id;
  }
  const form = plurals.select(Number(values.Count)) === "one" ? "one" : "other";
  const text = typeof message === "string" ? message : message[form];
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name: string) => String(values[name]));
}

export const percent = (share: number): string => share.toLocaleString(languageTag(), { style: "percent" });

export const signed = (n: number): string => (n < 0 ? `−${-n}` : n > 0 ? `+${n}` : "0");

/** Keeps a name that is written from right to left from turning the text around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
