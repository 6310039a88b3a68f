module github.com/urlpattern-go/urlpattern/bench

go 1.27.0

toolchain go1.27.3

replace github.com/urlpattern-go/urlpattern => ../

require (
	github.com/duckdb/duckdb-go/v2 v2.20000.0
	github.com/dunglas/go-urlpattern v1.2.1
	github.com/go-chi/chi/v5 v5.5.0
	github.com/julienschmidt/httprouter v1.3.0
	github.com/urlpattern-go/urlpattern v0.0.0
	github.com/yuin/goldmark/v2 v2.1.17
	mvdan.cc/xurls/v2 v2.7.0
)

require (
	github.com/duckdb/duckdb-go-bindings v0.20000.0 // indirect
	github.com/go-viper/mapstructure/v2 v2.5.0 // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/nationallibraryofnorway/whatwg-url v0.9.1 // indirect
	go.duckdb.org/libduckdb/linux-amd64 v0.20000.0 // indirect
	go.yaml.in/yaml/v4 v4.0.0 // indirect
	golang.org/x/exp v0.0.0-20261128033645-f63ec7c7eed0 // indirect
	golang.org/x/net v0.64.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)
