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

	var id string
	row := db.QueryRow(`SELECT urlpattern_extract(?, ?, 'id')`, "/users/:id", "https://example.com/users/42")
	if err := row.Scan(&id); err != nil {
		fmt.Println(err)
	}
	fmt.Println(id)
	// Output: 42
}
