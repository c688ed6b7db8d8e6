"The application and its configuration are unchanged":
  "アプリケーションとその設定が変更されていない"
"Deployment `${{ app }}`, or its ConfigMap, is missing.":
  "Deployment `${{ app }}`、またはそのConfigMapがありません。"
"The container's command has been changed.":
  "コンテナのコマンドが変更されています。"
"The health pages no longer ask for their key.":
  "ヘルスチェック用のページが、キーを要求しなくなっています。"
"The container has HTTP probes for traffic and for restarts, each on the right page":
  "コンテナにトラフィック用と再起動用のHTTPのProbeがあり、それぞれ正しいページに問い合わせている"
"No HTTP probe lets `/serving` decide whether the pod gets traffic.":
  "Podにトラフィックを流すかどうかを`/serving`で判定するHTTPのProbeがありません。"
"No HTTP probe lets `/alive` decide whether the container is restarted.":
  "コンテナを再起動するかどうかを`/alive`で判定するHTTPのProbeがありません。"
"Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name":
  "ポート${{ port }}に`${{ port_name }}`という名前があり、すべてのProbeがその名前を使っている"
"The container does not declare port ${{ port }} under the name `${{ port_name }}`.":
  "コンテナで、ポート${{ port }}が`${{ port_name }}`という名前で宣言されていません。"
"A probe gives its port as `{found}`.":
  "ポートを`{found}`と指定しているProbeがあります。"
"The new pod is Ready":
  "新しいPodがReadyである"
"The events in `kubectl describe pod` show what each failed probe was told.":
  "失敗したProbeがそれぞれどんな応答を受けたかは、`kubectl describe pod`のイベントで確認できます。"
"The probe that restarts the container passes while all is well":
  "コンテナを再起動するためのProbeが、正常時には成功する"
"Traffic stops within ${{ ready_seconds }} seconds of a lasting fault, and not for a brief one":
  "障害が続くと${{ ready_seconds }}秒以内にトラフィックが止まり、一時的な障害では止まらない"
"Traffic already stops at failure number {found}, which should be tolerated.":
  "{found}回目の失敗でトラフィックが止まってしまいます。この回数までは許容する必要があります。"
"A faulty pod can go on getting traffic for {found} seconds.":
  "障害が起きたPodに、最大{found}秒間トラフィックが流れ続けます。"
"A restart begins within ${{ live_seconds }} seconds of a lasting fault, and not for a brief one":
  "障害が続くと${{ live_seconds }}秒以内に再起動が始まり、一時的な障害では再起動されない"
"The container is already restarted at failure number {found}, which should be tolerated.":
  "{found}回目の失敗でコンテナが再起動されてしまいます。この回数までは許容する必要があります。"
"A hung container can be left alone for {found} seconds.":
  "ハングしたコンテナが、最大{found}秒間放置されます。"
"A start may take ${{ start_seconds }} seconds":
  "起動に${{ start_seconds }}秒かかっても許容される"
"The container has no HTTP probe that holds the others back until it has started.":
  "起動が終わるまでほかのProbeを待たせておくHTTPのProbeが、コンテナにありません。"
"A container that is still starting is killed after {found} seconds at most.":
  "起動中のコンテナが、遅くとも{found}秒後には強制終了されてしまいます。"
"A quick start is noticed, and is not made to wait":
  "起動が速ければすぐに検知され、待たされない"
"A probe sits out the first {found} seconds, however soon the application starts.":
  "アプリケーションがどれだけ早く起動しても、最初の{found}秒間は実行されないProbeがあります。"
"A starting container is checked only every {found} seconds.":
  "起動中のコンテナが、{found}秒ごとにしか確認されません。"
