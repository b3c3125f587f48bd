import { Schema } from "effect";

/** How much of a room's folder its members are given unasked. */
export const sharingLimits = { files: 20, bytesEach: 32 * 1024, bytesInAll: 96 * 1024 } as const;

/** Whether members are given a file, or else why not. */
export const Sharing = Schema.Literals([
  "given",
  "secret",
  "notText",
  "tooLarge",
  "noRoom",
  "unreadable",
]);
export type Sharing = typeof Sharing.Type;

const secretNames = [
  /\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|asc|ovpn|tfvars|tfstate)(\.|$)/i,
  /^(env(\.|$)|id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|auth\.json)/i,
  /(?<![a-z])(secrets?|credentials?|passw(or)?ds?|(api|access|private).?keys?)(?![a-z])/i,
  // As the last word only, which spares key-points.md.
  /(?<![a-z])(keys?|tokens?)(\.|$)/i,
  /service.?account|recovery.?codes|密码|密钥|秘钥|私钥|口令|助记词/i,
];

export const isSecretName = (name: string): boolean =>
  secretNames.some((pattern) => pattern.test(name));

const secretTexts = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY|PuTTY-User-Key-File/,
  /\b(sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[abp]-|AIza)(?=[\w-]{0,80}\d)[\w-]{20}/,
  /\bAKIA[A-Z0-9]{16}\b/,
  // A password in an address.
  /:\/\/[^\s:/@]{1,64}:[^\s/@$<{]{3,128}@/,
  // A value with a digit in it, set under a name such as API_KEY.
  /(passw(or)?d|secret|token|(api|access|secret|private)[_-]?key|密码|密钥)["']?[ \t]{0,8}[:=：][ \t]{0,8}["']?(?=[\w+/!@#%^&*-]{0,80}\d)[\w+/!@#%^&*-]{6}/i,
];

/** A guess that errs on the side of holding a file back. */
export const holdsSecret = (text: string): boolean =>
  secretTexts.some((pattern) => pattern.test(text));
