format: 1
course: services
title: "Quiz: Services"
competencies: [services]
questions:
  - id: expose
    kind: command
    prompt: >-
      The Pods of Deployment `cart`, in the current namespace, listen on port 8080. With `kubectl expose`, create a
      ClusterIP Service named `cart-api` that forwards its port 80 to them.
    commands:
      - kubectl expose deployment cart --name=cart-api --port=80 --target-port=8080
      - kubectl expose deployment cart --name=cart-api --port=80 --target-port=8080 --type=ClusterIP
      - kubectl expose deployment cart --name=cart-api --port=80 --target-port=8080 --protocol=TCP
      - kubectl expose deployment cart --name=cart-api --port=80 --target-port=8080 --type=ClusterIP --protocol=TCP
    explanation: >-
      `kubectl expose deployment cart --name=cart-api --port=80 --target-port=8080`. It copies the Deployment's
      selector. Without `--name` the Service would be called `cart`, and without `--target-port` it would send to port
      80 of the Pods.

  - id: node-port
    kind: output
    prompt: A node has the address 192.0.2.11. Which address reaches this Service from a machine outside the cluster?
    output: |
      $ kubectl get service shop
      NAME   TYPE       CLUSTER-IP    EXTERNAL-IP   PORT(S)          AGE
      shop   NodePort   10.96.0.117   <none>        8000:31250/TCP   0s
    options:
      - text: "`192.0.2.11:31250`"
        correct: true
      - text: "`192.0.2.11:8000`"
        why: 8000 is the Service's `port`, which exists only on the cluster IP.
      - text: "`10.96.0.117:31250`"
        why: The node port is opened on the nodes' addresses, and not on the cluster IP.
      - text: "`10.96.0.117:8000`"
        why: That works from a Pod. The cluster IP cannot be reached from outside the cluster.
    explanation: >-
      The PORT(S) column reads `port:nodePort`. It does not show the target port. A node port is open on every node,
      whether or not one of the Service's Pods runs there.

  - id: count-endpoints
    kind: number
    prompt: |
      A Service has the selector `app=shop,tier=web`, and a numbered target port. These Pods are in its namespace:

      - `shop-a` is Ready, and has the labels `app=shop,tier=web`.
      - `shop-b` is Ready, and has `app=shop,tier=web,track=canary`.
      - `shop-c` is running but not Ready, and has `app=shop,tier=web`.
      - `shop-d` is Ready, and has `app=shop`.
      - `blog-a` is Ready, and has `app=blog,tier=web`.

      How many of them get requests from the Service?
    answer: 2
    unit: Pods
    explanation: >-
      `shop-a` and `shop-b`. A Pod needs every label of the selector, and may have more. `shop-c` matches but is not
      Ready. `shop-d` and `blog-a` each have only one of the two labels.

  - id: other-namespace
    kind: several
    prompt: >-
      A Pod in namespace `front` needs Service `stock` in namespace `depot`. The cluster's domain is `cluster.local`.
      Which names reach it?
    options:
      - text: "`stock.depot`"
        correct: true
        why: The Pod's search list adds `svc.cluster.local`.
      - text: "`stock.depot.svc.cluster.local`"
        correct: true
        why: This is the full name.
      - text: "`stock`"
        why: A name with no namespace is looked up in the Pod's own namespace, `front`.
      - text: "`depot.stock.svc.cluster.local`"
        why: The Service comes first, and then its namespace.
      - text: "`stock.depot.cluster.local`"
        why: The `svc` part cannot be left out of the middle.
    explanation: >-
      The full name is `SERVICE.NAMESPACE.svc.cluster.local`. You can leave out an ending if it is in the search list in
      the Pod's `/etc/resolv.conf`.

  - id: slice-without-port
    kind: output
    prompt: >-
      Service `api` has one port, and refuses every connection. Both of its Pods are Ready. What is the likely cause?
    output: |
      $ kubectl get endpointslices -l kubernetes.io/service-name=api
      NAME        ADDRESSTYPE   PORTS     ENDPOINTS               AGE
      api-7qvzm   IPv4          <unset>   10.244.1.3,10.244.1.2   1s
    options:
      - text: Its `targetPort` is a name that the Pods do not declare.
        correct: true
      - text: Its `targetPort` is a number on which the Pods do not listen.
        why: A number is always copied into the EndpointSlice, so it would show under PORTS.
      - text: Its selector has a label that the Pods do not have.
        why: The Pods' addresses are listed, so the selector matches them.
      - text: A NetworkPolicy blocks the clients' connections to the Pods.
        why: A NetworkPolicy is a firewall rule. It changes nothing in an EndpointSlice.
    explanation: >-
      Kubernetes looks up a named target port among each Pod's container ports. If no port has that name, the Pod is
      listed without a port, and gets no connections.

  - id: headless
    kind: one
    prompt: >-
      A Service has `clusterIP: None`, `port: 80` and `targetPort: 8080`. Its Pods listen on 8080 only. What happens
      when a client in its namespace calls it by name, on port 80?
    options:
      - text: It connects to port 80 of a Pod, and is refused.
        correct: true
      - text: It connects to port 8080 of a Pod, and gets an answer.
        why: Only a cluster IP maps one port to another, and this Service has none.
      - text: The name is not found, because the Service has no address.
        why: The name of a headless Service resolves to the addresses of its Ready Pods.
      - text: It connects to port 80 of a node, and is refused.
        why: DNS gives the addresses of the Pods, and not those of the nodes.
    explanation: >-
      A headless Service only puts the Pods' addresses in DNS. The client connects directly to a Pod, so it must use the
      port on which the Pod listens.

  - id: external-name
    kind: command
    prompt: >-
      In the current namespace, create a Service named `db` that is only a DNS alias for `pg.example.com`. Give it no
      ports, and use no manifest.
    commands:
      - kubectl create service externalname db --external-name=pg.example.com
    explanation: >-
      `kubectl create service externalname db --external-name=pg.example.com`. The cluster's DNS then answers for `db`
      with an alias, which is called a CNAME record. There is no cluster IP, and there are no endpoints.
