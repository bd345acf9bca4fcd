package think

// relay runs work apart from its listener, so that a slow reader never holds an
// engine or the queue. Posting never blocks, and is for one goroutine at a time.
// A listener that falls behind skips to the latest news.
func relay[News any](listen func(News), work func(post func(News)) error) (err error) {
	latest := make(chan News, 1)
	go func() {
		defer close(latest)
		err = work(func(news News) {
			select {
			case latest <- news:
			default:
				select {
				case <-latest:
				default:
				}
				latest <- news
			}
		})
	}()
	for news := range latest {
		if listen != nil {
			listen(news)
		}
	}
	return err
}
