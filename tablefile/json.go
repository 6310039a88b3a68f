package tablefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// A jsonReader makes nodes from valid JSON as they are asked for, so that a
// large table is never held as a tree.
type jsonReader struct {
	decoder *json.Decoder
	text    []byte
	offset  int64 // how much of the text has been read
	line    int   // the line at offset
}

func parseJSON(text []byte) (node, error) {
	if !json.Valid(text) {
		return node{}, jsonError(text)
	}
	r := &jsonReader{decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1}
	r.decoder.UseNumber()
	return r.next()
}

// jsonError says why and where text is not JSON.
func jsonError(text []byte) error {
	err := json.Unmarshal(text, new(json.RawMessage))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return err
	}
	line := 1 + bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
	if strings.Contains(err.Error(), "escape") {
		return errorAt(line, `invalid JSON: %w; write each backslash twice, as in "\\d+"`, err)
	}
	return errorAt(line, "invalid JSON: %w", err)
}

// next reads a scalar, or the start of a list or mapping.
func (r *jsonReader) next() (node, error) {
	token, err := r.decoder.Token()
	if err != nil {
		return node{}, err
	}
	end := r.decoder.InputOffset()
	r.line += bytes.Count(r.text[r.offset:end], []byte("\n"))
	r.offset = end

	n := node{kind: scalar, line: r.line}
	switch token := token.(type) {
	case nil:
		n.kind = null
	case string:
		n.text = token
	case json.Delim:
		n.kind = list
		if token == '{' {
			n.kind = mapping
		}
		keyed := n.kind == mapping
		n.visit = func(visit visitor) error { return r.items(keyed, visit) }
	default:
		n.text = fmt.Sprint(token)
	}
	return n, nil
}

// items reads the rest of a list or mapping.
func (r *jsonReader) items(keyed bool, visit visitor) (err error) {
	for r.decoder.More() {
		var key, item node
		if keyed {
			if key, err = r.next(); err != nil {
				return err
			}
		}
		if item, err = r.next(); err != nil {
			return err
		}
		start := r.offset
		if err = visit(key.text, item); err != nil {
			return err
		}
		if item.visit != nil && r.decoder.InputOffset() == start {
			if err = r.skip(); err != nil {
				return err
			}
		}
	}
	_, err = r.decoder.Token()
	return err
}

// skip reads past the rest of a list or mapping that nobody visited.
func (r *jsonReader) skip() error {
	for depth := 1; depth > 0; {
		token, err := r.decoder.Token()
		switch {
		case err != nil:
			return err
		case token == json.Delim('[') || token == json.Delim('{'):
			depth++
		case token == json.Delim(']') || token == json.Delim('}'):
			depth--
		}
	}
	return nil
}
