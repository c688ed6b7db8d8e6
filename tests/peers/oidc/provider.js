// node provider.js PORT REDIRECT_URI ACCOUNTS_FILE: an OpenID provider on loopback, with its own sign-in pages.
import { readFileSync } from "node:fs";
import Provider from "oidc-provider";

const [port, redirect, accounts] = process.argv.slice(2);
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "lab", client_secret: "s3cret:+/", redirect_uris: [redirect] }],
  pkce: { required: () => true },
  claims: { email: ["email", "email_verified"], profile: ["name", "realm", "hd"] },
  findAccount: (context, id) => ({ accountId: id, claims: () => ({ sub: id, ...JSON.parse(readFileSync(accounts))[id] }) }),
});
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, ""); // a web font
});
provider.listen(port, "127.0.0.1", () => console.log("listening"));
