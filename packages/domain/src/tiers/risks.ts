import { Schema } from "effect";
import type { Permission } from "./policy.ts";
import { programName } from "./singleCommand.ts";

/** A label on an approval. It is advice from a glance at the words, and never stops anything. */
export const Risk = Schema.Literals(["irreversible", "system", "secrets", "network", "installs"]);
export type Risk = typeof Risk.Type;

/** Matches the start of a command. Each space in `starts` parts two alternatives. */
const startingWith = (starts: string): RegExp =>
  new RegExp(`^(?:${starts.trim().split(/\s+/).join("|").replaceAll("_", " ")})(?: |$)`);

/** In these patterns `_` stands for a space. */
const commandSigns: Record<Risk, RegExp> = {
  irreversible: startingWith(`
    rm rmdir unlink shred truncate dd mkfs\\S* wipefs fdisk del erase rd format
    remove-item clear-content format-volume kill pkill killall stop-process shutdown reboot
    git_(?:clean|restore|reset_--hard|checkout_--|stash_(?:drop|clear)|branch_-d)
    git_push.*_(?:-f|--force\\S*|--delete) (?:find|rsync)_.*--?delete
    (?:docker|kubectl|terraform)_(?:\\S+_)?(?:rm|rmi|prune|delete|destroy)
    (?:psql|mysql|sqlite3)_.*(?:drop|truncate|delete)
  `),
  system: startingWith(`
    sudo doas su runas chmod chown chgrp passwd useradd usermod visudo mount crontab systemctl
    launchctl iptables ufw csrutil spctl reg netsh icacls schtasks set-acl set-executionpolicy
    set-mppreference
  `),
  secrets: startingWith("printenv env$ security_find\\S* gpg get-credential gh_auth"),
  network: startingWith(`
    curl wget ssh scp sftp ftp rsync nc ncat telnet mail sendmail gh aws gcloud az iwr irm
    invoke-webrequest invoke-restmethod send-mailmessage (?:git|docker)_push
    (?:npm|pnpm|yarn|cargo)_publish
  `),
  installs: startingWith(`
    (?:npm|pnpm|yarn|bun)_(?:i|install|add|ci|dlx) npx uvx install-module install-package
    (?:pip3?|pipx|uv(?:_pip)?|python3?_-m_pip|apt|apt-get|dnf|yum|apk|brew|cargo|gem|go|conda|winget|choco)_(?:-\\S+_)?(?:install|add)
  `),
};

const secretPath =
  /(?:^|[\s/\\="'@])(?:\.ssh|\.aws|\.gnupg|\.netrc|\.npmrc|\.env|id_rsa|id_ed25519|credentials)\b|\.(?:pem|key)\b/i;
const systemPath = new RegExp(
  [
    /^\/(?:private\/)?(?:etc|usr|s?bin|boot|lib|opt|system|library)\//,
    /^[a-z]:\\(?:windows|program files)/,
    /[/\\](?:\.(?:bashrc|zshrc|profile|bash_profile|gitconfig)$|(?:launchagents|autostart|startup|systemd|\.git|bin)[/\\])/,
    /profile\.ps1$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Verbs in the name of a tool that we know nothing else about. */
const toolSigns: Partial<Record<Risk, RegExp>> = {
  irreversible: /\b(?:delete|remove|drop|destroy|purge|pay|purchase|transfer)\b/,
  secrets: /\b(?:secrets?|passwords?|credentials?|cookies?)\b/,
  network: /\b(?:send|post|publish|upload|share|reply|navigate|fetch)\b/,
  installs: /\binstall\b/,
};

const separator = /[\n;&|(){}`]|\s-exec\s/;
const lead = /^(?:sudo|doas|env|xargs|nohup|time|then|do|(?:ba|z)?sh|pwsh|-\S*|\w+=\S*)$/;
const lookedAt = { characters: 20_000, wordsPerCommand: 40 };

/** Each command in a line, both as written and from the program that a wrapper would run. */
const commandsIn = (line: string): Array<string> =>
  line.split(separator).flatMap((part) => {
    const words = part
      .toLowerCase()
      .replaceAll(/["']/g, "")
      .trim()
      .split(/\s+/, lookedAt.wordsPerCommand);
    const inner = words.findIndex((word) => !lead.test(word));
    return [words, words.slice(Math.max(inner, 0))].map(([program = "", ...rest]) =>
      [programName(program), ...rest].join(" "),
    );
  });

const signsOf = (permission: Permission, subject: string): ((risk: Risk) => boolean) => {
  if (permission === "other") {
    const words = subject.replaceAll(/[_-]+|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
    return (risk) => toolSigns[risk]?.test(words) ?? false;
  }
  const commands = permission === "shell" ? commandsIn(subject) : [];
  return (risk) =>
    commands.some((command) => commandSigns[risk].test(command)) ||
    (risk === "secrets" && secretPath.test(subject)) ||
    (risk === "system" && permission === "write" && systemPath.test(subject));
};

/** `subject` is the command, the path to be written, or the tool's name. */
export const risksOf = (permission: Permission, subject: string): Array<Risk> =>
  Risk.literals.filter(signsOf(permission, subject.slice(0, lookedAt.characters)));
