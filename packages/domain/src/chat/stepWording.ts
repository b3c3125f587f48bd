import type { Localized } from "../language.ts";

const runCommand = { en: "Run", zh: "运行命令" };
const handOff = { en: "Hand to a sub-agent:", zh: "交给子代理" };

const verbs = new Map<string, Localized>([
  ["bash", runCommand],
  ["pwsh", runCommand],
  ["read", { en: "Read", zh: "查看文件" }],
  ["read_image", { en: "Look at", zh: "查看图片" }],
  ["write", { en: "Write", zh: "写入文件" }],
  ["edit", { en: "Edit", zh: "修改文件" }],
  ["glob", { en: "Find files", zh: "查找文件" }],
  ["grep", { en: "Search files for", zh: "搜索文件内容" }],
  ["web_search", { en: "Search the web for", zh: "搜索网页" }],
  ["skill", { en: "Load the skill", zh: "加载技能" }],
  ["todo_write", { en: "Update the task list", zh: "更新任务清单" }],
  ["ask_user_question", { en: "Ask you", zh: "向你提问" }],
  ["flag", { en: "Flag something for you", zh: "提醒你留意" }],
  ["job_list", { en: "List the background jobs", zh: "查看后台任务" }],
  ["job_output", { en: "Check on a background job", zh: "查看后台任务的进展" }],
  ["job_kill", { en: "Stop a background job", zh: "停止后台任务" }],
  ["list_agents", { en: "List the sub-agents", zh: "查看子代理" }],
  ["send_message", { en: "Message a sub-agent", zh: "给子代理发消息" }],
  ["interrupt_agent", { en: "Interrupt a sub-agent", zh: "打断子代理" }],
  ["report", { en: "Report back", zh: "汇报结果" }],
  ["list_team", { en: "Look over the team", zh: "查看团队成员" }],
  ["create_bot", { en: "Create the bot", zh: "新建 Bot" }],
  ["give_task", { en: "Give a task to", zh: "派任务给" }],
  ["consult_specialists", { en: "Consult the specialists", zh: "请专员分头处理" }],
  ["subagent", handOff],
  ["subagent_fork", handOff],
]);

/** A tool call in plain words. An unknown tool is called by its name. */
export const describeStep = (step: { tool: string; subject: string }): Localized => {
  const name = step.tool.replace(/^mcp__/, "").replaceAll(/_+/g, " ");
  const verb = verbs.get(step.tool) ?? { en: `Use ${name}`, zh: `使用 ${name}` };
  return { en: `${verb.en} ${step.subject}`.trim(), zh: `${verb.zh} ${step.subject}`.trim() };
};
