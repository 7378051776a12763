import type { ComponentChild } from "preact";
import { say } from "../../shell/language";
import { Select } from "../../ui/controls";
import { words } from "./words";

const ENCODINGS = [
  ["", say("Find it out", "自动识别")],
  ["GB18030", say("Simplified Chinese (GBK)", "简体中文（GBK）")],
  ["Big5", say("Traditional Chinese (Big5)", "繁体中文（Big5）")],
  ["Shift_JIS", say("Japanese (Shift JIS)", "日文（Shift JIS）")],
  ["EUC-KR", say("Korean (EUC-KR)", "韩文（EUC-KR）")],
  ["CP1252", say("Western European (CP1252)", "西欧（CP1252）")],
  ["CP1250", say("Central European (CP1250)", "中欧（CP1250）")],
  ["CP1251", say("Cyrillic (CP1251)", "西里尔文（CP1251）")],
  ["CP1253", say("Greek (CP1253)", "希腊文（CP1253）")],
  ["CP1254", say("Turkish (CP1254)", "土耳其文（CP1254）")],
  ["CP1255", say("Hebrew (CP1255)", "希伯来文（CP1255）")],
  ["CP1256", say("Arabic (CP1256)", "阿拉伯文（CP1256）")],
] as const;

/** A value of `--encoding`, or empty. */
export function EncodingSelect(props: {
  value: string;
  onChange: (value: string) => void;
}): ComponentChild {
  return <Select<string> label={words.encoding} options={ENCODINGS} {...props} />;
}
