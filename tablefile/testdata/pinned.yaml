# People keep table files. This one uses every key and form, and must always give
# the rules in pinned.json. Add to them; never change them.
- name: comment
  protocol: http{s}?
  username: ''
  password: ""
  hostname: '{*.}?example.com'
  port: 8080
  pathname: /:owner/issues/:num(\d+)
  search: '*'
  hash: c-:comment([a-z0-9-]+)
  examples: ["https://example.com:8080/a/issues/1#c-2"]
- name: video
  pattern: https://{www.}?video.example/watch
  params: {v: ":id", list: "*"}
- name: docs
  pattern: :page
  base_url: https://example.org/docs/
  ignore_case: true
- name: docs
  pathname: intro/:page
  base_url: https://example.org/docs/
- name: 'café <&> "x"'
  pattern: /café/:item
- name: components
  pattern: '{"hostname": "json.example"}'
- name: legacy
  pattern: init:H=legacy.example;A=/:owner;I=1;
