"Only the hook and the grace period have been changed":
  "変更されたのはフックと猶予期間だけである"
"The grace period is 30 seconds at most":
  "猶予期間が30秒以内である"
"Container `app` has a preStop hook":
  "コンテナ`app`にpreStopフックがある"
"`payments` still has 2 Pods, and they are Ready":
  "`payments`のPodが2つのままで、どちらもReadyである"
"No request fails during a rollout":
  "ロールアウト中にリクエストが1件も失敗しない"
"The hook ends after {1} s. A request can arrive 2 s after the deletion, and then takes 2 s more. Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`":
  "フックが{1}秒で終わります。リクエストは削除の2秒後にも届くことがあり、そこからさらに2秒かかります。確認用のコマンド: `kubectl -n ckad-obs get deployment/payments -o yaml`"
"The grace period is {1} s, and the hook needs {2} s, so the hook is stopped early. Look with: `kubectl -n ckad-obs get deployment/payments -o yaml`":
  "猶予期間は{1}秒ですが、フックには{2}秒必要なので、フックは途中で打ち切られます。確認用のコマンド: `kubectl -n ckad-obs get deployment/payments -o yaml`"
"While a copy of payments was rolled out, {1} of {2} requests failed. The hook must run until the last request has finished. Test with: `bash load.sh`":
  "paymentsのコピーをロールアウトしている間に、{2}件中{1}件のリクエストが失敗しました。フックは最後のリクエストが終わるまで続く必要があります。試すコマンド：`bash load.sh`"
"A copy of payments could not be rolled out: {1}":
  "paymentsのコピーをロールアウトできませんでした：{1}"
