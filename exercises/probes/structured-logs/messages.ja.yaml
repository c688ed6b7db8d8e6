"`route.txt` names the route with the highest percentage of failures":
  "`route.txt`に、失敗の割合が最も高いルートが書かれている"
"Route":
  "ルート"
"The errors of that route are 4xx statuses, so the shop correctly refused those requests.":
  "そのルートのエラーは4xxなので、ショップはそれらのリクエストを正しく拒否しています。"
"That route has the most failures, but it also has many more requests than the others.":
  "そのルートは失敗の件数こそ最多ですが、リクエストの件数も飛び抜けて多くなっています。"
"`upstream.txt` names the upstream that failed that request":
  "`upstream.txt`に、そのリクエストの失敗の原因となったアップストリームが書かれている"
"Upstream":
  "アップストリーム"
"Follow the exemplar's trace id to the last service that logs it. Other requests used other upstreams.":
  "エグザンプラーのトレースIDを、それを記録している最後のサービスまでたどってください。ほかのリクエストでは、アップストリームが異なります。"
"`failed-payments.txt` has the number of that provider's failed payments":
  "`failed-payments.txt`に、そのプロバイダーで失敗した決済の件数が書かれている"
"Failed payments":
  "失敗した決済の件数"
"A provider's name also appears in other messages, and in another field.":
  "プロバイダーの名前は、ほかのメッセージや別のフィールドにも出てきます。"
"`false-errors.txt` has the number of ERROR lines about correctly refused requests":
  "`false-errors.txt`に、正しく拒否されたリクエストに関するERRORの行数が書かれている"
"ERROR lines":
  "ERRORの行数"
"Some ERROR lines are real failures. The field `status` shows which ones.":
  "ERRORの行には、本物の失敗も含まれています。`status`で見分けてください。"
