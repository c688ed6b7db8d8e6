"`payments` is the vendor's program, unchanged":
  "`payments`がベンダー製のプログラムのまま変更されていない"
"The grace period is 30 seconds at most":
  "猶予期間が30秒以内である"
"Container `app` has a preStop hook":
  "コンテナ`app`にpreStopフックがある"
"Its pods are Ready":
  "PodがReadyである"
"No request fails during a rollout":
  "ロールアウト中にリクエストが1件も失敗しない"
"While a copy of payments was rolled out, {1} of {2} requests failed. The hook must outlast the last request, and the grace period must outlast the hook.":
  "paymentsのコピーをロールアウトしている間に、{2}件中{1}件のリクエストが失敗しました。フックは最後のリクエストが終わるまで続く必要があり、猶予期間はフックより長くする必要があります。"
"The hook ends after {1} s. A request can arrive 2 s after the deletion, and then takes its time.":
  "フックが{1}秒で終わります。リクエストは削除の2秒後にも届くことがあり、そこからさらに処理の時間がかかります。"
"A copy of payments could not be rolled out: {1}":
  "paymentsのコピーをロールアウトできませんでした：{1}"
