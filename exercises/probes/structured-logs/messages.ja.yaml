"`route.txt` names the route with the highest share of failures":
  "`route.txt`に、失敗の割合が最も高いルートが書かれている"
"Route":
  "ルート"
"Most of that route's bad statuses are 4xx, which the shop handled correctly.":
  "そのルートのエラーステータスの大半は4xxで、ショップは正しく処理しています。"
"That route has the most failures, but it also has by far the most requests.":
  "そのルートは失敗の件数こそ最多ですが、リクエストの件数も飛び抜けて多くなっています。"
"`upstream.txt` names the upstream that failed that request":
  "`upstream.txt`に、そのリクエストの失敗の原因となったアップストリームが書かれている"
"Follow the exemplar's trace id to the last service that logs it. Other requests met other upstreams.":
  "エグザンプラーのトレースIDを、それを記録している最後のサービスまでたどってください。ほかのリクエストでは、アップストリームが異なります。"
"Upstream":
  "アップストリーム"
"`failed-payments.txt` has the number of that provider's failed payments":
  "`failed-payments.txt`に、そのプロバイダーで失敗した決済の件数が書かれている"
"A provider's name also appears in other messages, and in another field.":
  "プロバイダーの名前は、ほかのメッセージや別のフィールドにも出てきます。"
"Failed payments":
  "失敗した決済の件数"
"`false-errors.txt` has the number of ERROR lines that were no failure of the shop's":
  "`false-errors.txt`に、ショップ側の失敗ではないERRORの行数が書かれている"
"Some ERROR lines are real failures. Tell them apart by `status`.":
  "ERRORの行には、本物の失敗も含まれています。`status`で見分けてください。"
"ERROR lines":
  "ERRORの行数"
