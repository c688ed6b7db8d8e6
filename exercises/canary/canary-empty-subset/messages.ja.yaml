"`checkout-flag.txt` has the flag of the failed requests to `checkout`":
  "`checkout-flag.txt`に、`checkout`への失敗したリクエストのフラグが書かれている"
"Flag for checkout":
  "checkoutのフラグ"
"`search-flag.txt` has the flag of the failed requests to `search`":
  "`search-flag.txt`に、`search`への失敗したリクエストのフラグが書かれている"
"Flag for search":
  "searchのフラグ"
"Every request to `checkout` succeeds, and v2 answers ${{ weight }}% of them":
  "`checkout`へのリクエストがすべて成功し、その${{ weight }}%にv2が応答する"
"v2 answered {found} of the requests to checkout.":
  "checkoutへのリクエストのうち、v2が応答したのは{found}でした。"
"`mesh log` shows where each request went.":
  "各リクエストの行き先は`mesh log`で確認できます。"
"Only the routing of `checkout` has changed, and its split is exact for new Pods too":
  "`checkout`はルーティングだけが変更され、新しいPodでも正確な割合で振り分けられる"
"The route is checked with Pods that have only the labels from their Deployment's template.":
  "ルートは、Deploymentのテンプレートにあるラベルだけを持つPodを使ってチェックされます。"
"Every request to `search` succeeds, and v2 answers ${{ weight }}% of them":
  "`search`へのリクエストがすべて成功し、その${{ weight }}%にv2が応答する"
"v2 answered {found} of the requests to search.":
  "searchへのリクエストのうち、v2が応答したのは{found}でした。"
"Only the routing of `search` has changed, and its split is exact for new Pods too":
  "`search`はルーティングだけが変更され、新しいPodでも正確な割合で振り分けられる"
