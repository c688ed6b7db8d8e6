"The application and its configuration are unchanged":
  "アプリケーションとその設定が変更されていない"
"The container's command has been changed to `{found}`.":
  "コンテナのコマンドが`{found}`に変更されています。"
"The container has HTTP probes for traffic and for restarts, each on the right page":
  "コンテナにトラフィック用と再起動用のHTTPのProbeがあり、それぞれ正しいページに問い合わせている"
"No HTTP probe uses `/serving` to decide whether the Pod gets traffic.":
  "Podにトラフィックを流すかどうかを`/serving`で判定するHTTPのProbeがありません。"
"No HTTP probe uses `/alive` to decide whether the container is restarted.":
  "コンテナを再起動するかどうかを`/alive`で判定するHTTPのProbeがありません。"
"Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name":
  "ポート${{ port }}に`${{ port_name }}`という名前があり、すべてのProbeがその名前を使っている"
"The container does not declare port ${{ port }} with the name `${{ port_name }}`.":
  "コンテナで、ポート${{ port }}が`${{ port_name }}`という名前で宣言されていません。"
"A probe uses port `{found}`. Every probe must use `${{ port_name }}`.":
  "ポート`{found}`を使っているProbeがあります。どのProbeも`${{ port_name }}`を使う必要があります。"
"A probe gives its port as `{found}`. It must use the name `${{ port_name }}`.":
  "ポートを`{found}`と指定しているProbeがあります。名前`${{ port_name }}`を使ってください。"
"The new Pod is Ready":
  "新しいPodがReadyである"
"The probe does not send the header `X-Health-Key: ${{ key }}`, so the page refuses it.":
  "Probeがヘッダー`X-Health-Key: ${{ key }}`を送らないため、ページに拒否されます。"
"The events in `kubectl describe pod` show the reply that each failed probe got.":
  "失敗したProbeがそれぞれどんな応答を受けたかは、`kubectl describe pod`のイベントで確認できます。"
"The probe that restarts the container passes while the application is healthy":
  "コンテナを再起動するためのProbeが、正常時には成功する"
"Traffic stops within ${{ ready_seconds }} seconds if a fault continues, and does not stop for a short fault":
  "障害が続くと${{ ready_seconds }}秒以内にトラフィックが止まり、一時的な障害では止まらない"
"Traffic stops at failure number {found}. Failures up to number ${{ ready_misses }} must have no effect.":
  "{found}回目の失敗でトラフィックが止まります。${{ ready_misses }}回目までの失敗は許容する必要があります。"
"A failing Pod can get traffic for {found} seconds, and the limit is ${{ ready_seconds }}.":
  "障害が起きたPodに最大{found}秒間トラフィックが流れますが、上限は${{ ready_seconds }}秒です。"
"A restart begins within ${{ live_seconds }} seconds if a fault continues, and not for a short fault":
  "障害が続くと${{ live_seconds }}秒以内に再起動が始まり、一時的な障害では再起動されない"
"The container is restarted at failure number {found}. Failures up to number ${{ live_misses }} must have no effect.":
  "{found}回目の失敗でコンテナが再起動されます。${{ live_misses }}回目までの失敗は許容する必要があります。"
"A failing container can run for {found} seconds before its restart, and the limit is ${{ live_seconds }}.":
  "障害が起きたコンテナは再起動まで最大{found}秒かかりますが、上限は${{ live_seconds }}秒です。"
"A start may take ${{ start_seconds }} seconds":
  "起動に${{ start_seconds }}秒かかっても許容される"
"The container has no HTTP probe that delays the other probes until it has started.":
  "起動が終わるまでほかのProbeを待たせておくHTTPのProbeが、コンテナにありません。"
"A starting container can be killed after {found} seconds, and it may need ${{ start_seconds }}. Only `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.":
  "起動中のコンテナは{found}秒後に強制終了される可能性がありますが、起動には${{ start_seconds }}秒かかることがあります。保証されるのは`initialDelaySeconds + (failureThreshold - 1) * periodSeconds`だけです。"
"A fast start is detected without a long wait":
  "起動が速ければすぐに検知され、待たされない"
"A probe has an initial delay of {found} seconds, and the limit is 10.":
  "初期遅延が{found}秒のProbeがありますが、上限は10秒です。"
"A starting container is checked only every {found} seconds, and the limit is 10.":
  "起動中のコンテナが{found}秒ごとにしか確認されませんが、上限は10秒です。"
