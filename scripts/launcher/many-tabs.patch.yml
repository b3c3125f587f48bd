# DSH's hot reload for its own developers holds one HTTP connection in every tab. Browsers allow
# six to a host, so with it the sixth tab of DSH cannot load.
- { id: client-hmr, disabled: true }
