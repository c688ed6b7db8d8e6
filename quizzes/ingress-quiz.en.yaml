format: 1
course: ingress
title: "Quiz: Ingress"
competencies: [ingress]
questions:
  - id: prefix
    kind: several
    prompt: An Ingress has one rule, with the path `/docs` of type `Prefix`. Which requests does it match?
    options:
      - text: "`/docs`"
        correct: true
        why: A prefix matches itself.
      - text: "`/docs/install/linux`"
        correct: true
        why: Its first segment is `docs`.
      - text: "`/docs-old/install`"
        why: Whole segments are compared, and `docs-old` is not `docs`.
      - text: "`/en/docs`"
        why: A prefix must be at the beginning of the path.
      - text: "`/Docs/install`"
        why: Paths are case-sensitive, so `Docs` is not `docs`.
    explanation: >-
      `Prefix` splits both paths at each slash, and compares the segments from the left. It does not just compare the
      first few letters.

  - id: create
    kind: command
    prompt: >-
      With no manifest, create Ingress `blog` of class `nginx` in the current namespace. It must send every path of the
      host `blog.example.com` to port 8080 of Service `pages`.
    commands:
      - kubectl create ingress blog --class=nginx --rule='blog.example.com/*=pages:8080'
    explanation: >-
      `kubectl create ingress blog --class=nginx --rule='blog.example.com/*=pages:8080'`. The star makes the path `/` a
      `Prefix`. Without it the type is `Exact`, and only the front page is served.

  - id: no-address
    kind: output
    prompt: Every request for `wiki.example.com` gets a 404 from the controller. The other Ingress works. What is wrong?
    output: |
      $ kubectl get ingress
      NAME   CLASS    HOSTS              ADDRESS     PORTS     AGE
      shop   nginx    shop.example.com   10.99.0.2   80, 443   1s
      wiki   public   wiki.example.com               80        1s
      $ kubectl get ingressclass
      NAME    CONTROLLER       PARAMETERS   AGE
      nginx   lab.test/nginx   <none>       97m
    options:
      - text: No controller serves the class that `wiki` names.
        correct: true
      - text: The Service behind `wiki` has no Ready endpoints.
        why: The Ingress would still have an address, and the reply would be a 503.
      - text: "`wiki` has no `tls` section, so it is not published."
        why: TLS is optional. Without it, the host is served over plain HTTP.
      - text: "`shop` has taken the controller's only address."
        why: Many Ingresses can share one address. The controller tells their requests apart by the `Host` header.
    explanation: >-
      A controller ignores an Ingress of another class, so it never writes an address into it. Set `ingressClassName` to
      `nginx`.

  - id: backend-port
    kind: number
    prompt: |
      An Ingress is to send requests to this Service:

      ```yaml
      spec:
        type: NodePort
        ports:
          - {port: 8000, targetPort: 3000, nodePort: 31080}
      ```

      Which number belongs in `backend.service.port.number`?
    answer: 8000
    explanation: >-
      A backend names a Service and that Service's `port`. The controller finds the Pods' port from the Service. The
      Service does not need to be a NodePort: ClusterIP is enough.

  - id: longest
    kind: one
    prompt: >-
      One host has these paths, in this order: `/` (`Prefix`) to `web`, `/shop` (`Prefix`) to `shop`, and `/shop/cart`
      (`Exact`) to `cart`. There are no annotations. What happens to a request for `/shop/cart/2`?
    options:
      - text: "`shop` receives `/shop/cart/2`."
        correct: true
      - text: "`shop` receives `/cart/2`."
        why: An Ingress does not remove the prefix. That needs a rewrite.
      - text: "`web` receives `/shop/cart/2`."
        why: The order of the list does not matter. `/shop` matches too, and is longer.
      - text: "`cart` receives `/shop/cart/2`."
        why: An `Exact` path matches only itself, and no longer path.
    explanation: The longest path that matches is used. The request is then passed on with its path unchanged.

  - id: tls-secret
    kind: command
    prompt: >-
      The current folder has the certificate `web.crt` and its key `web.key`. From them, create the Secret `web-tls` for
      an Ingress in the current namespace. Use the subcommand for TLS Secrets.
    commands:
      - kubectl create secret tls web-tls --cert=web.crt --key=web.key
      - kubectl create secret tls web-tls --cert=./web.crt --key=./web.key
    explanation: >-
      `kubectl create secret tls web-tls --cert=web.crt --key=web.key`. The Secret has the type `kubernetes.io/tls`, and
      the keys `tls.crt` and `tls.key`, whatever the files were called.

  - id: other-namespace
    kind: one
    prompt: >-
      An Ingress in namespace `edge` has a rule for Service `orders`, and requests get a 503. That Service exists only
      in namespace `sales`, where it has endpoints. What fixes this?
    options:
      - text: Move the Ingress to namespace `sales`.
        correct: true
      - text: Write the backend's name as `orders.sales`.
        why: The field is the name of an object, and not a DNS name. The API refuses the dot.
      - text: "Add `namespace: sales` to the backend."
        why: A backend has no such field.
      - text: Change the type of the Service to NodePort.
        why: The controller would still look for `orders` in `edge`.
    explanation: >-
      An Ingress can name only Services and Secrets in its own namespace. One controller serves the Ingresses of all
      namespaces, so you can put each Ingress in the namespace of its Service.
