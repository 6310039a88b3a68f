// Lists the GitHub issues and pull requests that Markdown files cite.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { DuckDBInstance, listValue } from "@duckdb/node-api";

const { values, positionals: files } = parseArgs({
  options: { extension: { type: "string", default: "urlpattern.duckdb_extension" } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error("usage: node cited-issues.mjs [--extension FILE] MARKDOWN...");
  process.exit(2);
}

const instance = await DuckDBInstance.create(":memory:", { allow_unsigned_extensions: "true" });
const db = await instance.connect();
await db.run(`LOAD '${resolve(values.extension).replaceAll("'", "''")}'`);

const result = await db.runAndReadAll(
  `WITH links AS (
     SELECT unnest(url_extract_all(content, 'markdown')) AS url FROM read_text($files)
   ), matches AS (
     SELECT unnest(urlpattern_classify('github', url)) FROM links
   )
   SELECT groups['owner'] AS owner, groups['repo'] AS repo, groups['num'] AS num, count(*) AS links
   FROM matches
   WHERE regexp_matches(name, '^(issue|pr)(_|$)')
   GROUP BY ALL
   ORDER BY links DESC, owner, repo, num`,
  { files: listValue(files) },
);
for (const { owner, repo, num, links } of result.getRowObjects()) {
  console.log(`${links} ${owner}/${repo}#${num}`);
}
db.closeSync();
instance.closeSync();
