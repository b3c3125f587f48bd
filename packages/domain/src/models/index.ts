export * from "./Catalogue.ts";
export * from "./ModelRoute.ts";
