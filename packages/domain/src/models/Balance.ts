import { Record, Schema } from "effect";
import type { Localized } from "../language.ts";

export const Amount = Schema.Struct({
  /** A key that may not read its account's balance still tells its own limit or spending. */
  of: Schema.Literals(["account", "keyLimit", "keySpending"]),
  currency: Schema.String.check(Schema.isPattern(/^[A-Z]{3}$/)),
  value: Schema.Finite,
});
export type Amount = typeof Amount.Type;

export const balanceFailures = {
  auth: { en: "The provider rejected the API key.", zh: "服务商拒绝了这个 API 密钥。" },
  unreachable: {
    en: "The provider could not be reached. Check the network, then refresh.",
    zh: "无法连接到服务商。请检查网络后刷新。",
  },
  busy: {
    en: "The provider is busy. Refresh in a moment.",
    zh: "服务商暂时繁忙，请稍后刷新。",
  },
  redirect: {
    en: "The provider's address points elsewhere, and the key was not sent on. Check the address.",
    zh: "服务商地址被重定向，密钥未被转发。请检查该地址。",
  },
  unsupported: {
    en: "This address does not report a balance.",
    zh: "这个地址不提供余额查询。",
  },
} satisfies Record<string, Localized>;

export type BalanceFailure = keyof typeof balanceFailures;

/** What is left at one provider, or the `failure` that kept us from knowing. */
export const Balance = Schema.Struct({
  provider: Schema.String,
  name: Schema.String,
  amounts: Schema.Array(Amount),
  failure: Schema.optionalKey(Schema.Literals(Record.keys(balanceFailures))),
});
export type Balance = typeof Balance.Type;
