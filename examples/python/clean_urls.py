"""Strip tracking parameters from a CSV column of URLs, and drop its duplicates."""

import argparse
import glob
import sys
from pathlib import Path

import duckdb

TRACKING = ["utm_*", "fbclid", "gclid", "msclkid", "mc_cid", "mc_eid"]

# Of the rows that share a key the first stays, and so does each that has no URL.
CLEAN = """
    WITH stripped AS (
        SELECT
            * REPLACE (url_remove_params({column}, $tracking) AS {column}),
            row_number() OVER () AS "row in the file"
        FROM read_csv($source, header = true, all_varchar = true, comment = '',
                      hive_partitioning = false)
    )
    SELECT * EXCLUDE ("row in the file")
    FROM stripped
    QUALIFY coalesce(url_key({column}), '') = ''
        OR row_number() OVER (PARTITION BY url_key({column})
                              ORDER BY "row in the file") = 1
    ORDER BY "row in the file"
"""


def clean(extension: Path, source: Path, column: str, target: Path) -> None:
    """Copy source to target with the column cleaned, and the others unchanged."""
    quoted = '"' + column.replace('"', '""') + '"'
    with duckdb.connect(config={"allow_unsigned_extensions": True}) as db:
        db.load_extension(str(extension.resolve()))
        rows = db.sql(
            CLEAN.format(column=quoted),
            params={"source": glob.escape(str(source.resolve())), "tracking": TRACKING},
        )
        rows.write_csv(str(target.resolve()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--extension", type=Path, default="urlpattern.duckdb_extension")
    parser.add_argument("--column", default="url", help="the URL column (default: url)")
    parser.add_argument("source", type=Path, help="the CSV file to read")
    parser.add_argument("target", type=Path, help="the CSV file to write")
    args = parser.parse_args()
    try:
        clean(args.extension, args.source, args.column, args.target)
    except duckdb.Error as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
