"""Classify a URL column of Parquet files on a Spark cluster.

Each row keeps its columns, and gains the name and the groups of the first rule
that its URL matches. Both are null where none does.
"""

import argparse
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import duckdb
import pyarrow as pa
from pyspark import SparkFiles
from pyspark.sql import SparkSession
from pyspark.sql.types import MapType, StringType, StructField, StructType

EXTENSION = "urlpattern.duckdb_extension"
ADDED = [
    StructField("name", StringType()),
    StructField("groups", MapType(StringType(), StringType())),
]


def classify(
    table: str, column: str, batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    """Run on an executor, once for each partition."""
    # Spark gives a task one core. Loading must happen here, not at import: the
    # extension does not survive the fork that starts a Python worker.
    with duckdb.connect(config={"allow_unsigned_extensions": True, "threads": 1}) as db:
        db.load_extension(SparkFiles.get(EXTENSION))
        db.execute("SET VARIABLE rules = urlpattern_table(?)", [table])
        for batch in batches:
            db.register("urls", pa.table({"url": batch[column]}))
            matches = db.sql(
                "SELECT unnest(urlpattern_classify(getvariable('rules'), url)) FROM urls"
            ).to_arrow_table()
            for field in ADDED:
                values = matches[field.name].combine_chunks()
                batch = batch.append_column(field.name, values)
            yield batch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--extension", default=EXTENSION, help="built for the executors"
    )
    parser.add_argument("--table", required=True, help="a table file, or github")
    parser.add_argument("--column", default="url", help="the URL column (default: url)")
    parser.add_argument("source", help="the Parquet file or folder to read")
    parser.add_argument("target", help="the folder to create")
    args = parser.parse_args()
    table_file = Path(args.table)
    table = table_file.read_text("utf-8") if table_file.is_file() else args.table

    with SparkSession.builder.appName("urlpattern").getOrCreate() as spark:
        spark.sparkContext.addFile(args.extension)
        rows = spark.read.parquet(args.source)
        schema = StructType(rows.schema.fields + ADDED)
        classified = rows.mapInArrow(partial(classify, table, args.column), schema)
        classified.write.parquet(args.target)


if __name__ == "__main__":
    main()
