# Bare values, as a person types and saves them.

# step: previous
printf '\xef\xbb\xbf${{ fatal_order | upper }}\r\n' > crashed-on.txt

# step: container
echo '"stock-${{ upstream }}"' > upstream.txt

# step: recent
printf 'row=${{ last_row }}' > last-row.txt
printf '  db-${{ pool }}\n\n' > pool.txt

# step: exec
echo ${{ licence }} | iconv -t UTF-16 > licence.txt

# step: debug
echo ${{ build }} > build.txt
