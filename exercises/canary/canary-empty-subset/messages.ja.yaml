"`checkout-flag.txt` has the flag of its failures":
  "`checkout-flag.txt`に、該当する失敗のフラグが書かれている"
"Flag for checkout":
  "checkoutのフラグ"
"`search-flag.txt` has the flag of its failures":
  "`search-flag.txt`に、該当する失敗のフラグが書かれている"
"Flag for search":
  "searchのフラグ"
"Every request to `checkout` succeeds, and v2 answers its share":
  "`checkout`へのリクエストがすべて成功し、v2が所定の割合で応答する"
"v2 answered {found} of the requests to checkout.":
  "checkoutへのリクエストのうち、v2が応答したのは{found}でした。"
"The repair outlasts the replacement of a pod":
  "Podが置き換わっても修正が維持される"
"Every request to `search` succeeds, and v2 answers its share":
  "`search`へのリクエストがすべて成功し、v2が所定の割合で応答する"
"v2 answered {found} of the requests to search.":
  "searchへのリクエストのうち、v2が応答したのは{found}でした。"
"Subset {1} selects a pod by a label that no Deployment gives its pods.":
  "サブセット{1}は、どのDeploymentもPodに付けないラベルでPodを選択しています。"
