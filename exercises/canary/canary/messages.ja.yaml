"DestinationRule `checkout` is for Service `checkout`":
  "DestinationRule `checkout`がService `checkout`を対象にしている"
"Subsets `v1` and `v2` each select the pods of that version":
  "サブセット`v1`と`v2`が、それぞれのバージョンのPodを選択している"
"`vs-baseline.yaml` sends everything to v1":
  "`vs-baseline.yaml`がすべてをv1に送る"
"`vs-90-10.yaml` splits 90/10":
  "`vs-90-10.yaml`が90/10で振り分ける"
"`vs-invalid.yaml` is refused for its weights":
  "`vs-invalid.yaml`が重みを理由に拒否される"
"`rejected.txt` holds that refusal":
  "`rejected.txt`に、その拒否メッセージが保存されている"
"rejected.txt does not hold the policy's refusal. kubectl writes it to standard error.":
  "rejected.txtに、ポリシーによる拒否メッセージがありません。kubectlはこのメッセージを標準エラー出力に書きます。"
"In `vs-header.yaml`, testers always reach v2":
  "`vs-header.yaml`で、テスターが必ずv2に届く"
"Everyone else is split 90/10":
  "それ以外は90/10で振り分けられる"
"In `vs-mirror.yaml`, every reply comes from v1":
  "`vs-mirror.yaml`で、応答がすべてv1から返る"
"Every request is copied to v2":
  "リクエストがすべてv2にコピーされる"
"Both subsets choose their pod by `x-user-id`":
  "両方のサブセットが`x-user-id`でPodを選ぶ"
"In `vs-sticky.yaml`, new clients are split and then stay on their version":
  "`vs-sticky.yaml`で、新しいクライアントが振り分けられ、その後は同じバージョンにとどまる"
"`canary-plan.yaml` is a valid plan for this release, with at least two stages":
  "`canary-plan.yaml`がこのリリース用の有効なプランで、ステージが2つ以上ある"
"The plan has only one stage.":
  "プランにステージが1つしかありません。"
"A stage that allows 100% errors can never fail on them.":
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
"DestinationRule checkout has no subset named {1}.":
  "DestinationRule checkoutに、{1}という名前のサブセットがありません。"
"Subset {1} selects no pod. Compare its labels with `kubectl get pods --show-labels`.":
  "サブセット{1}はPodを1つも選択していません。そのラベルを`kubectl get pods --show-labels`の結果と見比べてください。"
"Subset {1} also selects pods of another version. Its name chooses nothing; its labels do.":
  "サブセット{1}は、別のバージョンのPodも選択しています。Podを選ぶのは、サブセットの名前ではなくラベルです。"
