a regular expression is refused as a Prefix:
  ci: true
  run: ingress a $host '/api(/|$)(.*)' Prefix web 'rewrite-target=/$2'
  gives: validate.nginx.ingress.kubernetes.io.*path /api\(/\|\$\)\(\.\*\) cannot be used with pathType Prefix
a host and path cannot be claimed twice:
  run: ingress a $host /x Prefix web; ingress b $host /x Prefix web; kubectl label ingress a still=editable
  gives: path "/x" is already defined in ingress \S+/a\n.*a labeled
a snippet is refused:
  run: ingress a $host / Prefix web 'configuration-snippet=deny all;'
  gives: Snippet directives are disabled
another class is left to its own controller:
  run: kubectl create ingress a --class=other --rule="$host/(a|b)*=web:80"
  gives: ingress.networking.k8s.io/a created
one rewrite makes every path of the host a regular expression:
  ci: true
  run: |
    echoes shop; ingress shop $host /shop Exact shop; soon curl -sf $host/shop; curl -so /dev/null -w '%{http_code}\n' $host/SHOPPING
    ingress api $host /api Prefix shop rewrite-target=/; soon curl -sSf $host/SHOPPING
  gives: ^shop\n404\n.*^shop$
a canary is chosen by header, cookie and weight:
  ci: true
  run: |
    echoes old; echoes new; ingress old $host / Prefix old
    ingress new $host / Prefix new canary=true canary-by-header=X-Try canary-by-cookie=try canary-weight=25
    soon says ^new curl -s -H 'X-Try: always' $host >/dev/null; soon says ^old curl -s -H 'X-Try: never' $host >/dev/null
    count() { curl -s "$@" "$host/?[1-400]" | grep -c new; }
    echo $(count -H 'X-Try: always' -b try=never) $(count -H 'X-Try: never') $(count -b 'a=b; try=always') $(count -b try=never) $(count)
  gives: ^400 0 400 0 ([5-9]\d|1[0-5]\d)$
a canary takes a header's value:
  run: |
    echoes old; echoes new; ingress old $host / Prefix old; ingress new $host / Prefix new canary=true canary-by-header=team canary-by-header-value=red
    soon says ^new curl -s -H 'team: red' $host; soon says ^old curl -s -H 'team: always' $host
  gives: ^new\nold$
a WebSocket upgrade is passed on:
  run: |
    up e kicbase/echo-server:1.0; kubectl expose pod e --port=5678 --target-port=8080; ingress e $host / Prefix e
    soon curl -sSf -H 'Connection: Upgrade' -H 'Upgrade: websocket' $host
  gives: 'Upgrade: websocket\nConnection: upgrade'
an ExternalName is a backend:
  run: |
    echoes far; kubectl create service externalname near --external-name=far.$ns.svc.cluster.local; ingress a $host / Prefix near
    soon curl -sSf $host
  gives: ^far$
redirects are given:
  run: |
    echoes web; ingress a $host / Prefix web app-root=/start; ingress b $host /old Prefix web permanent-redirect=https://example.com/new
    for path in / /old; do soon says ^30 curl -so /dev/null -w '%{http_code} %{redirect_url}' $host$path; done
  gives: ^302 http://\S+/start\n301 https://example.com/new$
an annotation with no effect is reported:
  ci: true
  run: ingress a $host / Prefix web limit-rps=5; soon says Ignored kubectl describe ingress a
  gives: 'Warning: \S+/limit-rps has no effect.*Warning +Ignored .*limit-rps'
