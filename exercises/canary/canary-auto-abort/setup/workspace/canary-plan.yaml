service: checkout
stable: v1
canary: v2
stages:
  - weight: 100
    observeSeconds: 5
    maxErrorPercent: 100
    maxP95Milliseconds: 60000
rollback:
  to: v1
cleanup:
  deployment: checkout-v1
  afterSeconds: 86400
