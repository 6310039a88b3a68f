- name: home
  pattern: /
- name: product
  pattern: /products/:id(\d+)
  examples: [/products/1042]
- name: new_products
  pattern: /products/new
- name: reviews
  pattern: /products/:id(\d+)/reviews
- name: search
  pattern: /search
  params: {q: ":query"}
  examples: ["/search?page=2&q=mug"]
- name: cart
  pattern: /cart
