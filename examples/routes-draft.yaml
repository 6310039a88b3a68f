- name: home
  pattern: /
- name: product
  pattern: /products/:id
- name: new_products
  pattern: /products/new
- name: reviews
  pattern: /products/:id/reviews
- name: search
  pattern: /search?q=:query
- name: cart
  pattern: /cart
