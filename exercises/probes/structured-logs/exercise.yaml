format: 1
difficulty: practice
minutes: 15
activity: find
competencies: [logs, monitoring]
docs:
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Logging Architecture: https://kubernetes.io/docs/concepts/cluster-administration/logging/
shares_lab: true
namespace: ckad-obs
images: ["busybox:1.37", "nginx:1.29"]

values:
  # The failing route, the one with many 4xx, the busy one, and a quiet one.
  routes: {shuffle: [/api/checkout, /api/refunds, /api/renewals, /api/gift-cards]}
  providers: {shuffle: [northpay, cardline]}
  first_failures: {between: [6, 11]}
  failures: {one_of: [15, 17, 19]}  # odd, so that the two providers never have the same count
  refusals: {between: [21, 28]}
  salt: {between: [1000, 900000]}
  # Request number n fails if n % 4 == 0 and its rank, n / 4 * 7 % 30, is below `failures`. These have ranks 7, 5 and 12.
  example: {one_of: [4, 20, 24]}
  upstream: {formula: "'acquirer-%03d' % ((example * 37 + salt) % 1000)"}

setup:
  - apply: shop.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 4}
  - wait: {request: {url: "http://metrics/metrics"}}

steps:
  - id: metric
    checks:
      - id: route
        goal: "`route.txt` names the route with the highest percentage of failures"
        label: Route
        answer: route.txt
        all_of:
          - not: {contains: "${{ routes[1][5:] }}"}
            message: The errors of that route are 4xx statuses, so the shop correctly refused those requests.
          - not: {contains: "${{ routes[2][5:] }}"}
            message: That route has the most failures, but it also has many more requests than the others.
          - one_of: ["${{ routes[0] }}", "${{ routes[0][1:] }}"]

  - id: trace
    checks:
      - id: upstream
        goal: "`upstream.txt` names the upstream that failed that request"
        label: Upstream
        points: 2
        answer: upstream.txt
        # The name, the field with its name, or the one JSON object that has that field.
        matches: '^(("?upstream"? *[:=] *)?"?${{ upstream }}"?,?|[^{}\n]*\{[^{}]*"upstream": *"${{ upstream }}"[^{}]*\})$'
        hint: Follow the exemplar's trace id to the last service that logs it. Other requests used other upstreams.

  - id: count
    checks:
      - id: payments
        goal: "`failed-payments.txt` has the number of that provider's failed payments"
        label: Failed payments
        answer: failed-payments.txt
        equals: ${{ first_failures }}
        hint: A provider's name also appears in other messages, and in another field.
      - id: false-errors
        goal: "`false-errors.txt` has the number of ERROR lines about correctly refused requests"
        label: ERROR lines
        answer: false-errors.txt
        equals: ${{ refusals }}
        hint: Some ERROR lines are real failures. The field `status` shows which ones.
