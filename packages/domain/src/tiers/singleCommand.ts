// Recognises a command line that runs one program with literal arguments, in bash and PowerShell
// alike. It lists what is known to be inert, so any syntax that it has not heard of is turned down.

const plain = String.raw`\p{L}\p{N}\p{M}_./:=+,\-`;
const inQuotes = String.raw`${plain}@#*?\[\] `;

const wordPattern = (pathMark: string, notFirst: string): RegExp =>
  new RegExp(
    `(?![ ${notFirst}])(?:[${plain}@${pathMark}]|'[${inQuotes}${pathMark}]*'|"[${inQuotes}${pathMark}]*")+`,
    "gu",
  );

/** A backslash escapes in bash. In PowerShell it only parts a path, and a leading `@` expands. */
const wordIn = { bash: wordPattern("", ""), pwsh: wordPattern(String.raw`\\`, "@") };

const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** Wherever one of these stands, what follows it is another command. */
const handOvers = setOf(`
  sh bash zsh dash ash ksh csh tcsh fish nu pwsh powershell cmd wsl busybox
  sudo doas pkexec xargs eval exec env ssh iex invoke-expression invoke-command start-process
  -exec -execdir -ok -okdir --exec --eval --command -command -encodedcommand -scriptblock
`);

/** Programs and keywords that run their arguments. */
const wrappers = setOf(`
  . source command builtin trap alias coproc if for while until case select function foreach
  su sg runuser runas gsudo time timeout nice ionice nohup setsid stdbuf watch parallel flock
  chroot nsenter unshare strace ltrace taskset chrt caffeinate script screen tmux at batch
  systemd-run npx bunx pnpx uvx awk gawk mawk osascript expect
  start saps icm ii invoke-item start-job sajb start-threadjob foreach-object where-object
  measure-command wscript cscript mshta rundll32 forfiles
`);

const interpreter = /^(?:python|pypy|py|node|deno|bun|perl|ruby|php|lua|rscript)[\d.]*$/;
const inlineCode = /^-[a-z]*[cepr]/;
const longestCommand = 2000;

export const unquote = (word: string): string => word.replaceAll(/["']/g, "");

/** What a word would be called as a program: `"C:\bin\Env.exe"` is `env`. */
export const programName = (word: string): string =>
  (unquote(word).toLowerCase().split(/[/\\]/).at(-1) ?? "").replace(/\.(?:exe|cmd|bat|com)$/, "");

const runsAnother = (words: ReadonlyArray<string>): boolean => {
  const names = words.map(programName);
  const [program = "", ...rest] = names;
  if (wrappers.has(program)) return true;
  if (names.some((name) => name.split(/[ =]/).some((part) => handOvers.has(part)))) return true;
  if (program === "git" && rest.includes("-c")) return true;
  return names.some((name) => interpreter.test(name)) && rest.some((name) => inlineCode.test(name));
};

/**
 * The command's words as written, quotes included. Gives nothing for operators, line breaks,
 * redirections, substitutions, expansions, assignments, and programs that run another command.
 */
export const singleCommand = (
  line: string,
  shell: keyof typeof wordIn,
): ReadonlyArray<string> | undefined => {
  if (line.length > longestCommand) return undefined;
  if (!/^ *$/.test(line.replaceAll(wordIn[shell], ""))) return undefined;
  const words = line.match(wordIn[shell]);
  if (!words || /["'=,]/.test(words[0]) || runsAnother(words)) return undefined;
  return words;
};
