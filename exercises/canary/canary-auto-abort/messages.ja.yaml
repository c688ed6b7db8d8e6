"The plan is valid, and has 2 to 5 short stages that begin with a small weight":
  "プランが有効で、短いステージが2〜5個あり、最初のステージの重みが小さい"
"Stages in the plan: {found}. The task asks for 2 to 5.":
  "プランのステージ数は{found}です。この演習では2〜5個にする必要があります。"
"The observation times add up to {found} seconds. The task allows at most 30.":
  "観測時間の合計が{found}秒です。上限は30秒です。"
"It promotes the good release":
  "正常なリリースを昇格させる"
"A stage allows a p95 of only {found} ms. The good release may need up to 200 ms, and would then be rolled back.":
  "p95を{found}msまでしか許容しないステージがあります。正常なリリースは最大200msかかることがあり、その場合ロールバックされてしまいます。"
"It rolls back the failing release in the first stage":
  "エラーを返すリリースを最初のステージでロールバックする"
"The first stage allows {found}% errors. That is not below the error rate of the failing release, so it is stopped only by chance.":
  "最初のステージは{found}%のエラーを許容します。これはエラーを返すリリースのエラー率を下回っていないため、偶然にしか止められません。"
"It rolls back the slow release in the first stage":
  "遅いリリースを最初のステージでロールバックする"
"The first stage allows a p95 of {found} ms. The slow release is faster than that, unless the lab is busy.":
  "最初のステージは{found}msのp95を許容します。ラボの負荷が高くなければ、遅いリリースでもこれより速く応答します。"
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and got to {4}%.":
  "{1}のv2は、エラー率{2}%、p95が{3}msでステージ1を通過し、{4}%まで進みました。"
"The lab is too busy for the good release to answer as fast as it should. Check again.":
  "ラボの負荷が高く、正常なリリースが本来の速さで応答できません。もう一度チェックしてください。"
"The v2 of {1} passed stage 1 with {2}% errors and a p95 of {3} ms, and was promoted.":
  "{1}のv2は、エラー率{2}%、p95が{3}msでステージ1を通過し、昇格しました。"
"The plan could not be run: {1}":
  "プランを実行できませんでした: {1}"
"The rehearsal had too little traffic: {1}.":
  "リハーサルのトラフィックが足りませんでした: {1}。"
"The good release was rolled back at {1}%: {2}.":
  "正常なリリースが{1}%の時点でロールバックされました: {2}。"
"To see the numbers, run `canary run --service checkout`.":
  "測定値を見るには、`canary run --service checkout` を実行してください。"
"To see the numbers, run `canary run --service checkout-errors`.":
  "測定値を見るには、`canary run --service checkout-errors` を実行してください。"
"To see the numbers, run `canary run --service checkout-slow`.":
  "測定値を見るには、`canary run --service checkout-slow` を実行してください。"
