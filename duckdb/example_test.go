package duckdb_test

import (
	"fmt"
	"log"

	"github.com/urlpattern-go/urlpattern/duckdb"
)

func ExampleOpen() {
	db, err := duckdb.Open("")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()

	var works bool
	if err := db.QueryRow(`SELECT urlpattern_macros() IS NOT NULL`).Scan(&works); err != nil {
		fmt.Println(err)
	}
	fmt.Println(works)
	// Output: true
}
