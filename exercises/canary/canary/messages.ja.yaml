"DestinationRule `checkout` is for Service `checkout`":
  "DestinationRule `checkout`がService `checkout`を対象にしている"
"Subsets `v1` and `v2` each select the Pods of that version":
  "サブセット`v1`と`v2`が、それぞれのバージョンのPodを選択している"
"DestinationRule checkout has no subset named v1.":
  "DestinationRule checkoutに、v1という名前のサブセットがありません。"
"Subset v1 has no labels, so it selects the Pods of both versions.":
  "サブセットv1にラベルがないため、両方のバージョンのPodが選択されます。"
"Subset v1 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v1`.":
  "サブセットv1のラベルは`{found}`です。このバージョンのPodのラベルは、`app=checkout`と`version=v1`です。"
"Subset v1 has the labels `{found}`, so it also selects the Pods of v2.":
  "サブセットv1のラベルは`{found}`なので、v2のPodも選択されます。"
"DestinationRule checkout has no subset named v2.":
  "DestinationRule checkoutに、v2という名前のサブセットがありません。"
"Subset v2 has no labels, so it selects the Pods of both versions.":
  "サブセットv2にラベルがないため、両方のバージョンのPodが選択されます。"
"Subset v2 has the labels `{found}`. The Pods of that version are labelled `app=checkout` and `version=v2`.":
  "サブセットv2のラベルは`{found}`です。このバージョンのPodのラベルは、`app=checkout`と`version=v2`です。"
"Subset v2 has the labels `{found}`, so it also selects the Pods of v1.":
  "サブセットv2のラベルは`{found}`なので、v1のPodも選択されます。"
"`vs-baseline.yaml` sends all requests to v1":
  "`vs-baseline.yaml`がすべてをv1に送る"
"`vs-90-10.yaml` sends 90% of requests to v1 and 10% to v2":
  "`vs-90-10.yaml`がリクエストの90%をv1に、10%をv2に送る"
"`vs-invalid.yaml` is rejected because of its weights":
  "`vs-invalid.yaml`が重みを理由に拒否される"
"vs-invalid.yaml has no destination with subset v1.":
  "vs-invalid.yamlに、サブセットv1の宛先がありません。"
"vs-invalid.yaml has no destination with subset v2.":
  "vs-invalid.yamlに、サブセットv2の宛先がありません。"
"`rejected.txt` contains the error message":
  "`rejected.txt`に、その拒否メッセージが保存されている"
"rejected.txt does not contain the error message of the policy. kubectl writes it to standard error.":
  "rejected.txtに、ポリシーによる拒否メッセージがありません。kubectlはこのメッセージを標準エラー出力に書きます。"
"In `vs-header.yaml`, testers always reach v2":
  "`vs-header.yaml`で、テスターが必ずv2に届く"
"All other requests are split 90/10":
  "それ以外は90/10で振り分けられる"
"In `vs-mirror.yaml`, every reply comes from v1":
  "`vs-mirror.yaml`で、応答がすべてv1から返る"
"Every request is copied to v2":
  "リクエストがすべてv2にコピーされる"
"Both subsets choose their Pod by `x-user-id`":
  "両方のサブセットが`x-user-id`でPodを選ぶ"
"In `vs-sticky.yaml`, new clients are split and then stay on their version":
  "`vs-sticky.yaml`で、新しいクライアントが振り分けられ、その後は同じバージョンにとどまる"
"`canary-plan.yaml` is a valid plan for this release, with at least two stages":
  "`canary-plan.yaml`がこのリリース用の有効なプランで、ステージが2つ以上ある"
"The plan has only one stage.":
  "プランにステージが1つしかありません。"
"A stage allows 100% errors, so errors can never make it fail.":
  "100%のエラーを許容するステージは、エラーが原因で不合格になることがありません。"
"It rolls back to v1, and cleans up the old version":
  "ロールバック先がv1で、クリーンアップの対象が旧バージョンである"
"The cluster's VirtualService `checkout` splits 50/50":
  "クラスターのVirtualService `checkout`が50/50で振り分ける"
"Real requests succeed, and about half reach v2":
  "実際のリクエストが成功し、約半分がv2に届く"
"v2 answered {found} of the requests.":
  "リクエストのうち、v2が応答したのは{found}でした。"
"`mesh log` shows where each request went.":
  "各リクエストの行き先は`mesh log`で確認できます。"
