import { Schema } from "effect";
import { describeStep } from "../chat/stepWording.ts";
import type { Localized } from "../language.ts";

export const Surface = Schema.Literals(["browser", "computer"]);
export type Surface = typeof Surface.Type;

const toolsOn: Record<Surface, RegExp> = {
  browser: /(?:^|__)(?:browser|playwright|puppeteer|chrome[-_]devtools)(?:[-_]|$)/i,
  computer: /(?:^|__)(?:computer|cua)(?:[-_]|$)/i,
};

/** What a tool operates, going by its name or its MCP server's. */
export const surfaceOf = (tool: string): Surface | undefined =>
  Surface.literals.find((surface) => toolsOn[surface].test(tool));

/** The first that matches a word of the action wins. */
const gestures: ReadonlyArray<readonly [RegExp, Localized]> = [
  [/\bscreenshot\b/, { en: "Take a screenshot", zh: "截图" }],
  [/\bsnapshot\b/, { en: "Read the page", zh: "读取页面" }],
  [/\bback\b/, { en: "Go back", zh: "后退" }],
  [/\b(?:navigate|goto|open|launch)\b/, { en: "Open", zh: "打开" }],
  [/\bdrag\b/, { en: "Drag", zh: "拖动" }],
  [/\bclick\b/, { en: "Click", zh: "点击" }],
  [/\b(?:type|fill)\b/, { en: "Fill in", zh: "填写" }],
  [/\b(?:key|hotkey|press)\b/, { en: "Press a key", zh: "按键" }],
  [/\bscroll\b/, { en: "Scroll", zh: "滚动" }],
  [/\b(?:hover|move)\b/, { en: "Move the pointer", zh: "移动鼠标" }],
  [/\bselect\b/, { en: "Choose", zh: "选择" }],
  [/\bupload\b/, { en: "Upload a file", zh: "上传文件" }],
  [/\bevaluate\b/, { en: "Run a script", zh: "运行脚本" }],
  [/\btabs?\b/, { en: "Work with tabs", zh: "操作标签页" }],
  [/\bwait\b/, { en: "Wait", zh: "等待" }],
  [/\bclose\b/, { en: "Close", zh: "关闭" }],
];

const gestureIn = (action: string): Localized | undefined => {
  const words = action.replaceAll("_", " ").toLowerCase();
  return gestures.find(([pattern]) => pattern.test(words))?.[1];
};

/** A step in a browser or on the desktop, in plain words. */
export const describeGesture = (step: { tool: string; subject: string }): Localized => {
  const named = gestureIn(step.tool.split("__").at(-1) ?? "");
  if (named) {
    return { en: `${named.en} ${step.subject}`.trim(), zh: `${named.zh} ${step.subject}`.trim() };
  }
  // One tool for every gesture names it in its `action` argument, which is then the subject.
  return (/^\w+$/.test(step.subject) ? gestureIn(step.subject) : undefined) ?? describeStep(step);
};
