import { Amount, type BalanceFailure } from "@dsh-crew/domain";
import { Effect, Schema } from "effect";
import type { ProviderAccount } from "../ports/ModelHost.ts";

/** Reads JSON from a path beneath the vendor's API root. */
export type GetJson = <A>(
  path: string,
  schema: Schema.Decoder<A>,
) => Effect.Effect<A, BalanceFailure>;

interface Vendor {
  readonly name: string;
  readonly hostname: string;
  /** The host's own ids for this vendor, which the user may have pointed at a proxy. */
  readonly providers: ReadonlyArray<string>;
  amounts(get: GetJson): Effect.Effect<ReadonlyArray<Amount>, BalanceFailure>;
}

const DeepSeekBalance = Schema.Struct({
  balance_infos: Schema.NonEmptyArray(
    Schema.Struct({ currency: Amount.fields.currency, total_balance: Schema.FiniteFromString }),
  ),
});

const deepSeek: Vendor["amounts"] = (get) =>
  Effect.map(get("/user/balance", DeepSeekBalance), ({ balance_infos }) =>
    balance_infos.map(({ currency, total_balance: value }) => ({ of: "account", currency, value })),
  );

const MoonshotBalance = Schema.Struct({
  data: Schema.Struct({ available_balance: Schema.Finite }),
});

const moonshotIn =
  (currency: string): Vendor["amounts"] =>
  (get) =>
    Effect.map(get("/v1/users/me/balance", MoonshotBalance), ({ data }) => [
      { of: "account", currency, value: data.available_balance },
    ]);

const OpenRouterCredits = Schema.Struct({
  data: Schema.Struct({ total_credits: Schema.Finite, total_usage: Schema.Finite }),
});
const OpenRouterKey = Schema.Struct({
  data: Schema.Struct({ usage: Schema.Finite, limit_remaining: Schema.NullOr(Schema.Finite) }),
});

const dollars = (of: Amount["of"], value: number): Array<Amount> => [
  { of, currency: "USD", value },
];

/** Only a management key may read the account's credits. Any key may read its own figures. */
const openRouter: Vendor["amounts"] = (get) =>
  get("/v1/credits", OpenRouterCredits).pipe(
    Effect.map(({ data }) => dollars("account", data.total_credits - data.total_usage)),
    Effect.catchIf(
      (failure) => failure === "auth",
      () =>
        Effect.map(get("/v1/key", OpenRouterKey), ({ data: { usage, limit_remaining: left } }) =>
          left === null ? dollars("keySpending", usage) : dollars("keyLimit", left),
        ),
    ),
  );

const vendors: ReadonlyArray<Vendor> = [
  {
    name: "DeepSeek",
    hostname: "api.deepseek.com",
    providers: ["deepseek-official", "deepseek"],
    amounts: deepSeek,
  },
  {
    name: "Moonshot",
    hostname: "api.moonshot.cn",
    providers: ["moonshotai-cn"],
    amounts: moonshotIn("CNY"),
  },
  {
    name: "Moonshot",
    hostname: "api.moonshot.ai",
    providers: ["moonshotai"],
    amounts: moonshotIn("USD"),
  },
  { name: "OpenRouter", hostname: "openrouter.ai", providers: ["openrouter"], amounts: openRouter },
];

/** Whose balance an account has, if one that we can read. `root` keeps the account's own origin. */
export const vendorOf = (
  account: ProviderAccount,
): { readonly vendor: Vendor; readonly root: string } | undefined => {
  const url = URL.parse(account.baseUrl);
  const vendor =
    vendors.find(({ hostname }) => hostname === url?.hostname) ??
    vendors.find(({ providers }) => providers.includes(account.provider));
  if (!url || !vendor) return undefined;
  return { vendor, root: url.origin + url.pathname.replace(/(\/(v1|beta|anthropic))*\/*$/, "") };
};
