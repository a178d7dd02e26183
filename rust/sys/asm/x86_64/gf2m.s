	.att_syntax
	.text
	.p2align	5
	.global	gf2m_sum_rows
	.global	gf2m_add_to_rows
	.global	gf2m_scan
	.global	gf2m_add_masked
	.global	gf2m_minimum
	.global	gf2m_set_bits
	.global	gf2m_weight
	.global	gf2m_parities
	.global	gf2m_exchange
	.global	gf2m_spread
	.global	gf2m_add_moved
	.global	gf2m_massey_step_13
	.global	gf2m_transposed_butterfly_13
	.global	gf2m_butterfly_13
	.global	gf2m_multiply_add_13
	.global	gf2m_massey_step_12
	.global	gf2m_transposed_butterfly_12
	.global	gf2m_butterfly_12
	.global	gf2m_multiply_add_12
	.type	gf2m_sum_rows, %function
gf2m_sum_rows:
	lfence
	movq	$0, %rax
	vmovdqu	(%rdi), %ymm0
	vmovdqu	(%rsi), %ymm1
	vpand	(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	32(%rsi), %ymm1
	vpand	32(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	64(%rsi), %ymm1
	vpand	64(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	96(%rsi), %ymm1
	vpand	96(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	128(%rsi), %ymm1
	vpand	128(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	160(%rsi), %ymm1
	vpand	160(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	192(%rsi), %ymm1
	vpand	192(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	224(%rsi), %ymm1
	vpand	224(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	256(%rsi), %ymm1
	vpand	256(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	288(%rsi), %ymm1
	vpand	288(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	320(%rsi), %ymm1
	vpand	320(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	352(%rsi), %ymm1
	vpand	352(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	384(%rsi), %ymm1
	vpand	384(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	416(%rsi), %ymm1
	vpand	416(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	448(%rsi), %ymm1
	vpand	448(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	480(%rsi), %ymm1
	vpand	480(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	512(%rsi), %ymm1
	vpand	512(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	544(%rsi), %ymm1
	vpand	544(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	576(%rsi), %ymm1
	vpand	576(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	608(%rsi), %ymm1
	vpand	608(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	640(%rsi), %ymm1
	vpand	640(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	672(%rsi), %ymm1
	vpand	672(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	704(%rsi), %ymm1
	vpand	704(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	736(%rsi), %ymm1
	vpand	736(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	768(%rsi), %ymm1
	vpand	768(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	800(%rsi), %ymm1
	vpand	800(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	832(%rsi), %ymm1
	vpand	832(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	864(%rsi), %ymm1
	vpand	864(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	896(%rsi), %ymm1
	vpand	896(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	928(%rsi), %ymm1
	vpand	928(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	960(%rsi), %ymm1
	vpand	960(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	992(%rsi), %ymm1
	vpand	992(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1024(%rsi), %ymm1
	vpand	1024(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1056(%rsi), %ymm1
	vpand	1056(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1088(%rsi), %ymm1
	vpand	1088(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1120(%rsi), %ymm1
	vpand	1120(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1152(%rsi), %ymm1
	vpand	1152(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1184(%rsi), %ymm1
	vpand	1184(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1216(%rsi), %ymm1
	vpand	1216(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1248(%rsi), %ymm1
	vpand	1248(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1280(%rsi), %ymm1
	vpand	1280(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1312(%rsi), %ymm1
	vpand	1312(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1344(%rsi), %ymm1
	vpand	1344(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1376(%rsi), %ymm1
	vpand	1376(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1408(%rsi), %ymm1
	vpand	1408(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1440(%rsi), %ymm1
	vpand	1440(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1472(%rsi), %ymm1
	vpand	1472(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1504(%rsi), %ymm1
	vpand	1504(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1536(%rsi), %ymm1
	vpand	1536(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1568(%rsi), %ymm1
	vpand	1568(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1600(%rsi), %ymm1
	vpand	1600(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1632(%rsi), %ymm1
	vpand	1632(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1664(%rsi), %ymm1
	vpand	1664(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1696(%rsi), %ymm1
	vpand	1696(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1728(%rsi), %ymm1
	vpand	1728(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1760(%rsi), %ymm1
	vpand	1760(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1792(%rsi), %ymm1
	vpand	1792(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1824(%rsi), %ymm1
	vpand	1824(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1856(%rsi), %ymm1
	vpand	1856(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1888(%rsi), %ymm1
	vpand	1888(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1920(%rsi), %ymm1
	vpand	1920(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1952(%rsi), %ymm1
	vpand	1952(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	1984(%rsi), %ymm1
	vpand	1984(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2016(%rsi), %ymm1
	vpand	2016(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2048(%rsi), %ymm1
	vpand	2048(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2080(%rsi), %ymm1
	vpand	2080(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2112(%rsi), %ymm1
	vpand	2112(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2144(%rsi), %ymm1
	vpand	2144(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2176(%rsi), %ymm1
	vpand	2176(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2208(%rsi), %ymm1
	vpand	2208(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2240(%rsi), %ymm1
	vpand	2240(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2272(%rsi), %ymm1
	vpand	2272(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2304(%rsi), %ymm1
	vpand	2304(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2336(%rsi), %ymm1
	vpand	2336(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2368(%rsi), %ymm1
	vpand	2368(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2400(%rsi), %ymm1
	vpand	2400(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2432(%rsi), %ymm1
	vpand	2432(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2464(%rsi), %ymm1
	vpand	2464(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2496(%rsi), %ymm1
	vpand	2496(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2528(%rsi), %ymm1
	vpand	2528(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2560(%rsi), %ymm1
	vpand	2560(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2592(%rsi), %ymm1
	vpand	2592(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2624(%rsi), %ymm1
	vpand	2624(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2656(%rsi), %ymm1
	vpand	2656(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2688(%rsi), %ymm1
	vpand	2688(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2720(%rsi), %ymm1
	vpand	2720(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2752(%rsi), %ymm1
	vpand	2752(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2784(%rsi), %ymm1
	vpand	2784(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2816(%rsi), %ymm1
	vpand	2816(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2848(%rsi), %ymm1
	vpand	2848(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2880(%rsi), %ymm1
	vpand	2880(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2912(%rsi), %ymm1
	vpand	2912(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2944(%rsi), %ymm1
	vpand	2944(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	2976(%rsi), %ymm1
	vpand	2976(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3008(%rsi), %ymm1
	vpand	3008(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3040(%rsi), %ymm1
	vpand	3040(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3072(%rsi), %ymm1
	vpand	3072(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3104(%rsi), %ymm1
	vpand	3104(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3136(%rsi), %ymm1
	vpand	3136(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3168(%rsi), %ymm1
	vpand	3168(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3200(%rsi), %ymm1
	vpand	3200(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3232(%rsi), %ymm1
	vpand	3232(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3264(%rsi), %ymm1
	vpand	3264(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3296(%rsi), %ymm1
	vpand	3296(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3328(%rsi), %ymm1
	vpand	3328(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3360(%rsi), %ymm1
	vpand	3360(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3392(%rsi), %ymm1
	vpand	3392(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3424(%rsi), %ymm1
	vpand	3424(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3456(%rsi), %ymm1
	vpand	3456(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3488(%rsi), %ymm1
	vpand	3488(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3520(%rsi), %ymm1
	vpand	3520(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3552(%rsi), %ymm1
	vpand	3552(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3584(%rsi), %ymm1
	vpand	3584(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3616(%rsi), %ymm1
	vpand	3616(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3648(%rsi), %ymm1
	vpand	3648(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3680(%rsi), %ymm1
	vpand	3680(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3712(%rsi), %ymm1
	vpand	3712(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3744(%rsi), %ymm1
	vpand	3744(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3776(%rsi), %ymm1
	vpand	3776(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3808(%rsi), %ymm1
	vpand	3808(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3840(%rsi), %ymm1
	vpand	3840(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3872(%rsi), %ymm1
	vpand	3872(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3904(%rsi), %ymm1
	vpand	3904(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3936(%rsi), %ymm1
	vpand	3936(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	3968(%rsi), %ymm1
	vpand	3968(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4000(%rsi), %ymm1
	vpand	4000(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4032(%rsi), %ymm1
	vpand	4032(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4064(%rsi), %ymm1
	vpand	4064(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4096(%rsi), %ymm1
	vpand	4096(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4128(%rsi), %ymm1
	vpand	4128(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4160(%rsi), %ymm1
	vpand	4160(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4192(%rsi), %ymm1
	vpand	4192(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4224(%rsi), %ymm1
	vpand	4224(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4256(%rsi), %ymm1
	vpand	4256(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4288(%rsi), %ymm1
	vpand	4288(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4320(%rsi), %ymm1
	vpand	4320(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4352(%rsi), %ymm1
	vpand	4352(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4384(%rsi), %ymm1
	vpand	4384(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4416(%rsi), %ymm1
	vpand	4416(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4448(%rsi), %ymm1
	vpand	4448(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4480(%rsi), %ymm1
	vpand	4480(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4512(%rsi), %ymm1
	vpand	4512(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4544(%rsi), %ymm1
	vpand	4544(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4576(%rsi), %ymm1
	vpand	4576(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4608(%rsi), %ymm1
	vpand	4608(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4640(%rsi), %ymm1
	vpand	4640(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4672(%rsi), %ymm1
	vpand	4672(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4704(%rsi), %ymm1
	vpand	4704(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4736(%rsi), %ymm1
	vpand	4736(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4768(%rsi), %ymm1
	vpand	4768(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4800(%rsi), %ymm1
	vpand	4800(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4832(%rsi), %ymm1
	vpand	4832(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4864(%rsi), %ymm1
	vpand	4864(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4896(%rsi), %ymm1
	vpand	4896(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4928(%rsi), %ymm1
	vpand	4928(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4960(%rsi), %ymm1
	vpand	4960(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	4992(%rsi), %ymm1
	vpand	4992(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5024(%rsi), %ymm1
	vpand	5024(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5056(%rsi), %ymm1
	vpand	5056(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5088(%rsi), %ymm1
	vpand	5088(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5120(%rsi), %ymm1
	vpand	5120(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5152(%rsi), %ymm1
	vpand	5152(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5184(%rsi), %ymm1
	vpand	5184(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5216(%rsi), %ymm1
	vpand	5216(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5248(%rsi), %ymm1
	vpand	5248(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5280(%rsi), %ymm1
	vpand	5280(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5312(%rsi), %ymm1
	vpand	5312(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5344(%rsi), %ymm1
	vpand	5344(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5376(%rsi), %ymm1
	vpand	5376(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5408(%rsi), %ymm1
	vpand	5408(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5440(%rsi), %ymm1
	vpand	5440(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5472(%rsi), %ymm1
	vpand	5472(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5504(%rsi), %ymm1
	vpand	5504(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5536(%rsi), %ymm1
	vpand	5536(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5568(%rsi), %ymm1
	vpand	5568(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5600(%rsi), %ymm1
	vpand	5600(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5632(%rsi), %ymm1
	vpand	5632(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5664(%rsi), %ymm1
	vpand	5664(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5696(%rsi), %ymm1
	vpand	5696(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5728(%rsi), %ymm1
	vpand	5728(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5760(%rsi), %ymm1
	vpand	5760(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5792(%rsi), %ymm1
	vpand	5792(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5824(%rsi), %ymm1
	vpand	5824(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5856(%rsi), %ymm1
	vpand	5856(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5888(%rsi), %ymm1
	vpand	5888(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5920(%rsi), %ymm1
	vpand	5920(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5952(%rsi), %ymm1
	vpand	5952(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	5984(%rsi), %ymm1
	vpand	5984(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6016(%rsi), %ymm1
	vpand	6016(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6048(%rsi), %ymm1
	vpand	6048(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6080(%rsi), %ymm1
	vpand	6080(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6112(%rsi), %ymm1
	vpand	6112(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6144(%rsi), %ymm1
	vpand	6144(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6176(%rsi), %ymm1
	vpand	6176(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6208(%rsi), %ymm1
	vpand	6208(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6240(%rsi), %ymm1
	vpand	6240(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6272(%rsi), %ymm1
	vpand	6272(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6304(%rsi), %ymm1
	vpand	6304(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6336(%rsi), %ymm1
	vpand	6336(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6368(%rsi), %ymm1
	vpand	6368(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6400(%rsi), %ymm1
	vpand	6400(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6432(%rsi), %ymm1
	vpand	6432(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6464(%rsi), %ymm1
	vpand	6464(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6496(%rsi), %ymm1
	vpand	6496(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6528(%rsi), %ymm1
	vpand	6528(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6560(%rsi), %ymm1
	vpand	6560(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6592(%rsi), %ymm1
	vpand	6592(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6624(%rsi), %ymm1
	vpand	6624(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6656(%rsi), %ymm1
	vpand	6656(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6688(%rsi), %ymm1
	vpand	6688(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6720(%rsi), %ymm1
	vpand	6720(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6752(%rsi), %ymm1
	vpand	6752(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6784(%rsi), %ymm1
	vpand	6784(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6816(%rsi), %ymm1
	vpand	6816(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6848(%rsi), %ymm1
	vpand	6848(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6880(%rsi), %ymm1
	vpand	6880(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6912(%rsi), %ymm1
	vpand	6912(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6944(%rsi), %ymm1
	vpand	6944(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	6976(%rsi), %ymm1
	vpand	6976(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7008(%rsi), %ymm1
	vpand	7008(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7040(%rsi), %ymm1
	vpand	7040(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7072(%rsi), %ymm1
	vpand	7072(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7104(%rsi), %ymm1
	vpand	7104(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7136(%rsi), %ymm1
	vpand	7136(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7168(%rsi), %ymm1
	vpand	7168(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7200(%rsi), %ymm1
	vpand	7200(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7232(%rsi), %ymm1
	vpand	7232(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7264(%rsi), %ymm1
	vpand	7264(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7296(%rsi), %ymm1
	vpand	7296(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7328(%rsi), %ymm1
	vpand	7328(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7360(%rsi), %ymm1
	vpand	7360(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7392(%rsi), %ymm1
	vpand	7392(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7424(%rsi), %ymm1
	vpand	7424(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7456(%rsi), %ymm1
	vpand	7456(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7488(%rsi), %ymm1
	vpand	7488(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7520(%rsi), %ymm1
	vpand	7520(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7552(%rsi), %ymm1
	vpand	7552(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7584(%rsi), %ymm1
	vpand	7584(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7616(%rsi), %ymm1
	vpand	7616(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7648(%rsi), %ymm1
	vpand	7648(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7680(%rsi), %ymm1
	vpand	7680(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7712(%rsi), %ymm1
	vpand	7712(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7744(%rsi), %ymm1
	vpand	7744(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7776(%rsi), %ymm1
	vpand	7776(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7808(%rsi), %ymm1
	vpand	7808(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7840(%rsi), %ymm1
	vpand	7840(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7872(%rsi), %ymm1
	vpand	7872(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7904(%rsi), %ymm1
	vpand	7904(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7936(%rsi), %ymm1
	vpand	7936(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	7968(%rsi), %ymm1
	vpand	7968(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8000(%rsi), %ymm1
	vpand	8000(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8032(%rsi), %ymm1
	vpand	8032(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8064(%rsi), %ymm1
	vpand	8064(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8096(%rsi), %ymm1
	vpand	8096(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8128(%rsi), %ymm1
	vpand	8128(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	8160(%rsi), %ymm1
	vpand	8160(%rdx), %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	ret
	.type	gf2m_add_to_rows, %function
gf2m_add_to_rows:
	lfence
	movq	$0, %rax
	vmovdqu	(%rdx), %ymm0
	vpand	(%rsi), %ymm0, %ymm1
	vpxor	(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vpand	32(%rsi), %ymm0, %ymm1
	vpxor	32(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vpand	64(%rsi), %ymm0, %ymm1
	vpxor	64(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vpand	96(%rsi), %ymm0, %ymm1
	vpxor	96(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vpand	128(%rsi), %ymm0, %ymm1
	vpxor	128(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vpand	160(%rsi), %ymm0, %ymm1
	vpxor	160(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vpand	192(%rsi), %ymm0, %ymm1
	vpxor	192(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vpand	224(%rsi), %ymm0, %ymm1
	vpxor	224(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vpand	256(%rsi), %ymm0, %ymm1
	vpxor	256(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vpand	288(%rsi), %ymm0, %ymm1
	vpxor	288(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdi)
	vpand	320(%rsi), %ymm0, %ymm1
	vpxor	320(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdi)
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	352(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rdi)
	vpand	384(%rsi), %ymm0, %ymm1
	vpxor	384(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 384(%rdi)
	vpand	416(%rsi), %ymm0, %ymm1
	vpxor	416(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 416(%rdi)
	vpand	448(%rsi), %ymm0, %ymm1
	vpxor	448(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 448(%rdi)
	vpand	480(%rsi), %ymm0, %ymm1
	vpxor	480(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 480(%rdi)
	vpand	512(%rsi), %ymm0, %ymm1
	vpxor	512(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 512(%rdi)
	vpand	544(%rsi), %ymm0, %ymm1
	vpxor	544(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 544(%rdi)
	vpand	576(%rsi), %ymm0, %ymm1
	vpxor	576(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 576(%rdi)
	vpand	608(%rsi), %ymm0, %ymm1
	vpxor	608(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 608(%rdi)
	vpand	640(%rsi), %ymm0, %ymm1
	vpxor	640(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 640(%rdi)
	vpand	672(%rsi), %ymm0, %ymm1
	vpxor	672(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 672(%rdi)
	vpand	704(%rsi), %ymm0, %ymm1
	vpxor	704(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 704(%rdi)
	vpand	736(%rsi), %ymm0, %ymm1
	vpxor	736(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 736(%rdi)
	vpand	768(%rsi), %ymm0, %ymm1
	vpxor	768(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 768(%rdi)
	vpand	800(%rsi), %ymm0, %ymm1
	vpxor	800(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 800(%rdi)
	vpand	832(%rsi), %ymm0, %ymm1
	vpxor	832(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 832(%rdi)
	vpand	864(%rsi), %ymm0, %ymm1
	vpxor	864(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 864(%rdi)
	vpand	896(%rsi), %ymm0, %ymm1
	vpxor	896(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 896(%rdi)
	vpand	928(%rsi), %ymm0, %ymm1
	vpxor	928(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 928(%rdi)
	vpand	960(%rsi), %ymm0, %ymm1
	vpxor	960(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 960(%rdi)
	vpand	992(%rsi), %ymm0, %ymm1
	vpxor	992(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 992(%rdi)
	vpand	1024(%rsi), %ymm0, %ymm1
	vpxor	1024(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1024(%rdi)
	vpand	1056(%rsi), %ymm0, %ymm1
	vpxor	1056(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1056(%rdi)
	vpand	1088(%rsi), %ymm0, %ymm1
	vpxor	1088(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1088(%rdi)
	vpand	1120(%rsi), %ymm0, %ymm1
	vpxor	1120(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1120(%rdi)
	vpand	1152(%rsi), %ymm0, %ymm1
	vpxor	1152(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1152(%rdi)
	vpand	1184(%rsi), %ymm0, %ymm1
	vpxor	1184(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1184(%rdi)
	vpand	1216(%rsi), %ymm0, %ymm1
	vpxor	1216(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1216(%rdi)
	vpand	1248(%rsi), %ymm0, %ymm1
	vpxor	1248(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1248(%rdi)
	vpand	1280(%rsi), %ymm0, %ymm1
	vpxor	1280(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1280(%rdi)
	vpand	1312(%rsi), %ymm0, %ymm1
	vpxor	1312(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1312(%rdi)
	vpand	1344(%rsi), %ymm0, %ymm1
	vpxor	1344(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1344(%rdi)
	vpand	1376(%rsi), %ymm0, %ymm1
	vpxor	1376(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1376(%rdi)
	vpand	1408(%rsi), %ymm0, %ymm1
	vpxor	1408(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1408(%rdi)
	vpand	1440(%rsi), %ymm0, %ymm1
	vpxor	1440(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1440(%rdi)
	vpand	1472(%rsi), %ymm0, %ymm1
	vpxor	1472(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1472(%rdi)
	vpand	1504(%rsi), %ymm0, %ymm1
	vpxor	1504(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1504(%rdi)
	vpand	1536(%rsi), %ymm0, %ymm1
	vpxor	1536(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1536(%rdi)
	vpand	1568(%rsi), %ymm0, %ymm1
	vpxor	1568(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1568(%rdi)
	vpand	1600(%rsi), %ymm0, %ymm1
	vpxor	1600(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1600(%rdi)
	vpand	1632(%rsi), %ymm0, %ymm1
	vpxor	1632(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1632(%rdi)
	vpand	1664(%rsi), %ymm0, %ymm1
	vpxor	1664(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1664(%rdi)
	vpand	1696(%rsi), %ymm0, %ymm1
	vpxor	1696(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1696(%rdi)
	vpand	1728(%rsi), %ymm0, %ymm1
	vpxor	1728(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1728(%rdi)
	vpand	1760(%rsi), %ymm0, %ymm1
	vpxor	1760(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1760(%rdi)
	vpand	1792(%rsi), %ymm0, %ymm1
	vpxor	1792(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1792(%rdi)
	vpand	1824(%rsi), %ymm0, %ymm1
	vpxor	1824(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1824(%rdi)
	vpand	1856(%rsi), %ymm0, %ymm1
	vpxor	1856(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1856(%rdi)
	vpand	1888(%rsi), %ymm0, %ymm1
	vpxor	1888(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1888(%rdi)
	vpand	1920(%rsi), %ymm0, %ymm1
	vpxor	1920(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1920(%rdi)
	vpand	1952(%rsi), %ymm0, %ymm1
	vpxor	1952(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1952(%rdi)
	vpand	1984(%rsi), %ymm0, %ymm1
	vpxor	1984(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 1984(%rdi)
	vpand	2016(%rsi), %ymm0, %ymm1
	vpxor	2016(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2016(%rdi)
	vpand	2048(%rsi), %ymm0, %ymm1
	vpxor	2048(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2048(%rdi)
	vpand	2080(%rsi), %ymm0, %ymm1
	vpxor	2080(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2080(%rdi)
	vpand	2112(%rsi), %ymm0, %ymm1
	vpxor	2112(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2112(%rdi)
	vpand	2144(%rsi), %ymm0, %ymm1
	vpxor	2144(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2144(%rdi)
	vpand	2176(%rsi), %ymm0, %ymm1
	vpxor	2176(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2176(%rdi)
	vpand	2208(%rsi), %ymm0, %ymm1
	vpxor	2208(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2208(%rdi)
	vpand	2240(%rsi), %ymm0, %ymm1
	vpxor	2240(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2240(%rdi)
	vpand	2272(%rsi), %ymm0, %ymm1
	vpxor	2272(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2272(%rdi)
	vpand	2304(%rsi), %ymm0, %ymm1
	vpxor	2304(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2304(%rdi)
	vpand	2336(%rsi), %ymm0, %ymm1
	vpxor	2336(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2336(%rdi)
	vpand	2368(%rsi), %ymm0, %ymm1
	vpxor	2368(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2368(%rdi)
	vpand	2400(%rsi), %ymm0, %ymm1
	vpxor	2400(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2400(%rdi)
	vpand	2432(%rsi), %ymm0, %ymm1
	vpxor	2432(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2432(%rdi)
	vpand	2464(%rsi), %ymm0, %ymm1
	vpxor	2464(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2464(%rdi)
	vpand	2496(%rsi), %ymm0, %ymm1
	vpxor	2496(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2496(%rdi)
	vpand	2528(%rsi), %ymm0, %ymm1
	vpxor	2528(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2528(%rdi)
	vpand	2560(%rsi), %ymm0, %ymm1
	vpxor	2560(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2560(%rdi)
	vpand	2592(%rsi), %ymm0, %ymm1
	vpxor	2592(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2592(%rdi)
	vpand	2624(%rsi), %ymm0, %ymm1
	vpxor	2624(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2624(%rdi)
	vpand	2656(%rsi), %ymm0, %ymm1
	vpxor	2656(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2656(%rdi)
	vpand	2688(%rsi), %ymm0, %ymm1
	vpxor	2688(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2688(%rdi)
	vpand	2720(%rsi), %ymm0, %ymm1
	vpxor	2720(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2720(%rdi)
	vpand	2752(%rsi), %ymm0, %ymm1
	vpxor	2752(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2752(%rdi)
	vpand	2784(%rsi), %ymm0, %ymm1
	vpxor	2784(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2784(%rdi)
	vpand	2816(%rsi), %ymm0, %ymm1
	vpxor	2816(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2816(%rdi)
	vpand	2848(%rsi), %ymm0, %ymm1
	vpxor	2848(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2848(%rdi)
	vpand	2880(%rsi), %ymm0, %ymm1
	vpxor	2880(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2880(%rdi)
	vpand	2912(%rsi), %ymm0, %ymm1
	vpxor	2912(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2912(%rdi)
	vpand	2944(%rsi), %ymm0, %ymm1
	vpxor	2944(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2944(%rdi)
	vpand	2976(%rsi), %ymm0, %ymm1
	vpxor	2976(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 2976(%rdi)
	vpand	3008(%rsi), %ymm0, %ymm1
	vpxor	3008(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3008(%rdi)
	vpand	3040(%rsi), %ymm0, %ymm1
	vpxor	3040(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3040(%rdi)
	vpand	3072(%rsi), %ymm0, %ymm1
	vpxor	3072(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3072(%rdi)
	vpand	3104(%rsi), %ymm0, %ymm1
	vpxor	3104(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3104(%rdi)
	vpand	3136(%rsi), %ymm0, %ymm1
	vpxor	3136(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3136(%rdi)
	vpand	3168(%rsi), %ymm0, %ymm1
	vpxor	3168(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3168(%rdi)
	vpand	3200(%rsi), %ymm0, %ymm1
	vpxor	3200(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3200(%rdi)
	vpand	3232(%rsi), %ymm0, %ymm1
	vpxor	3232(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3232(%rdi)
	vpand	3264(%rsi), %ymm0, %ymm1
	vpxor	3264(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3264(%rdi)
	vpand	3296(%rsi), %ymm0, %ymm1
	vpxor	3296(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3296(%rdi)
	vpand	3328(%rsi), %ymm0, %ymm1
	vpxor	3328(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3328(%rdi)
	vpand	3360(%rsi), %ymm0, %ymm1
	vpxor	3360(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3360(%rdi)
	vpand	3392(%rsi), %ymm0, %ymm1
	vpxor	3392(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3392(%rdi)
	vpand	3424(%rsi), %ymm0, %ymm1
	vpxor	3424(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3424(%rdi)
	vpand	3456(%rsi), %ymm0, %ymm1
	vpxor	3456(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3456(%rdi)
	vpand	3488(%rsi), %ymm0, %ymm1
	vpxor	3488(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3488(%rdi)
	vpand	3520(%rsi), %ymm0, %ymm1
	vpxor	3520(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3520(%rdi)
	vpand	3552(%rsi), %ymm0, %ymm1
	vpxor	3552(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3552(%rdi)
	vpand	3584(%rsi), %ymm0, %ymm1
	vpxor	3584(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3584(%rdi)
	vpand	3616(%rsi), %ymm0, %ymm1
	vpxor	3616(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3616(%rdi)
	vpand	3648(%rsi), %ymm0, %ymm1
	vpxor	3648(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3648(%rdi)
	vpand	3680(%rsi), %ymm0, %ymm1
	vpxor	3680(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3680(%rdi)
	vpand	3712(%rsi), %ymm0, %ymm1
	vpxor	3712(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3712(%rdi)
	vpand	3744(%rsi), %ymm0, %ymm1
	vpxor	3744(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3744(%rdi)
	vpand	3776(%rsi), %ymm0, %ymm1
	vpxor	3776(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3776(%rdi)
	vpand	3808(%rsi), %ymm0, %ymm1
	vpxor	3808(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3808(%rdi)
	vpand	3840(%rsi), %ymm0, %ymm1
	vpxor	3840(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3840(%rdi)
	vpand	3872(%rsi), %ymm0, %ymm1
	vpxor	3872(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3872(%rdi)
	vpand	3904(%rsi), %ymm0, %ymm1
	vpxor	3904(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3904(%rdi)
	vpand	3936(%rsi), %ymm0, %ymm1
	vpxor	3936(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3936(%rdi)
	vpand	3968(%rsi), %ymm0, %ymm1
	vpxor	3968(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 3968(%rdi)
	vpand	4000(%rsi), %ymm0, %ymm1
	vpxor	4000(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4000(%rdi)
	vpand	4032(%rsi), %ymm0, %ymm1
	vpxor	4032(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4032(%rdi)
	vpand	4064(%rsi), %ymm0, %ymm1
	vpxor	4064(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4064(%rdi)
	vpand	4096(%rsi), %ymm0, %ymm1
	vpxor	4096(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4096(%rdi)
	vpand	4128(%rsi), %ymm0, %ymm1
	vpxor	4128(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4128(%rdi)
	vpand	4160(%rsi), %ymm0, %ymm1
	vpxor	4160(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4160(%rdi)
	vpand	4192(%rsi), %ymm0, %ymm1
	vpxor	4192(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4192(%rdi)
	vpand	4224(%rsi), %ymm0, %ymm1
	vpxor	4224(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4224(%rdi)
	vpand	4256(%rsi), %ymm0, %ymm1
	vpxor	4256(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4256(%rdi)
	vpand	4288(%rsi), %ymm0, %ymm1
	vpxor	4288(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4288(%rdi)
	vpand	4320(%rsi), %ymm0, %ymm1
	vpxor	4320(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4320(%rdi)
	vpand	4352(%rsi), %ymm0, %ymm1
	vpxor	4352(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4352(%rdi)
	vpand	4384(%rsi), %ymm0, %ymm1
	vpxor	4384(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4384(%rdi)
	vpand	4416(%rsi), %ymm0, %ymm1
	vpxor	4416(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4416(%rdi)
	vpand	4448(%rsi), %ymm0, %ymm1
	vpxor	4448(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4448(%rdi)
	vpand	4480(%rsi), %ymm0, %ymm1
	vpxor	4480(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4480(%rdi)
	vpand	4512(%rsi), %ymm0, %ymm1
	vpxor	4512(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4512(%rdi)
	vpand	4544(%rsi), %ymm0, %ymm1
	vpxor	4544(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4544(%rdi)
	vpand	4576(%rsi), %ymm0, %ymm1
	vpxor	4576(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4576(%rdi)
	vpand	4608(%rsi), %ymm0, %ymm1
	vpxor	4608(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4608(%rdi)
	vpand	4640(%rsi), %ymm0, %ymm1
	vpxor	4640(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4640(%rdi)
	vpand	4672(%rsi), %ymm0, %ymm1
	vpxor	4672(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4672(%rdi)
	vpand	4704(%rsi), %ymm0, %ymm1
	vpxor	4704(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4704(%rdi)
	vpand	4736(%rsi), %ymm0, %ymm1
	vpxor	4736(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4736(%rdi)
	vpand	4768(%rsi), %ymm0, %ymm1
	vpxor	4768(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4768(%rdi)
	vpand	4800(%rsi), %ymm0, %ymm1
	vpxor	4800(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4800(%rdi)
	vpand	4832(%rsi), %ymm0, %ymm1
	vpxor	4832(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4832(%rdi)
	vpand	4864(%rsi), %ymm0, %ymm1
	vpxor	4864(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4864(%rdi)
	vpand	4896(%rsi), %ymm0, %ymm1
	vpxor	4896(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4896(%rdi)
	vpand	4928(%rsi), %ymm0, %ymm1
	vpxor	4928(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4928(%rdi)
	vpand	4960(%rsi), %ymm0, %ymm1
	vpxor	4960(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4960(%rdi)
	vpand	4992(%rsi), %ymm0, %ymm1
	vpxor	4992(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 4992(%rdi)
	vpand	5024(%rsi), %ymm0, %ymm1
	vpxor	5024(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5024(%rdi)
	vpand	5056(%rsi), %ymm0, %ymm1
	vpxor	5056(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5056(%rdi)
	vpand	5088(%rsi), %ymm0, %ymm1
	vpxor	5088(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5088(%rdi)
	vpand	5120(%rsi), %ymm0, %ymm1
	vpxor	5120(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5120(%rdi)
	vpand	5152(%rsi), %ymm0, %ymm1
	vpxor	5152(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5152(%rdi)
	vpand	5184(%rsi), %ymm0, %ymm1
	vpxor	5184(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5184(%rdi)
	vpand	5216(%rsi), %ymm0, %ymm1
	vpxor	5216(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5216(%rdi)
	vpand	5248(%rsi), %ymm0, %ymm1
	vpxor	5248(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5248(%rdi)
	vpand	5280(%rsi), %ymm0, %ymm1
	vpxor	5280(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5280(%rdi)
	vpand	5312(%rsi), %ymm0, %ymm1
	vpxor	5312(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5312(%rdi)
	vpand	5344(%rsi), %ymm0, %ymm1
	vpxor	5344(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5344(%rdi)
	vpand	5376(%rsi), %ymm0, %ymm1
	vpxor	5376(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5376(%rdi)
	vpand	5408(%rsi), %ymm0, %ymm1
	vpxor	5408(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5408(%rdi)
	vpand	5440(%rsi), %ymm0, %ymm1
	vpxor	5440(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5440(%rdi)
	vpand	5472(%rsi), %ymm0, %ymm1
	vpxor	5472(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5472(%rdi)
	vpand	5504(%rsi), %ymm0, %ymm1
	vpxor	5504(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5504(%rdi)
	vpand	5536(%rsi), %ymm0, %ymm1
	vpxor	5536(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5536(%rdi)
	vpand	5568(%rsi), %ymm0, %ymm1
	vpxor	5568(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5568(%rdi)
	vpand	5600(%rsi), %ymm0, %ymm1
	vpxor	5600(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5600(%rdi)
	vpand	5632(%rsi), %ymm0, %ymm1
	vpxor	5632(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5632(%rdi)
	vpand	5664(%rsi), %ymm0, %ymm1
	vpxor	5664(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5664(%rdi)
	vpand	5696(%rsi), %ymm0, %ymm1
	vpxor	5696(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5696(%rdi)
	vpand	5728(%rsi), %ymm0, %ymm1
	vpxor	5728(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5728(%rdi)
	vpand	5760(%rsi), %ymm0, %ymm1
	vpxor	5760(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5760(%rdi)
	vpand	5792(%rsi), %ymm0, %ymm1
	vpxor	5792(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5792(%rdi)
	vpand	5824(%rsi), %ymm0, %ymm1
	vpxor	5824(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5824(%rdi)
	vpand	5856(%rsi), %ymm0, %ymm1
	vpxor	5856(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5856(%rdi)
	vpand	5888(%rsi), %ymm0, %ymm1
	vpxor	5888(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5888(%rdi)
	vpand	5920(%rsi), %ymm0, %ymm1
	vpxor	5920(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5920(%rdi)
	vpand	5952(%rsi), %ymm0, %ymm1
	vpxor	5952(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5952(%rdi)
	vpand	5984(%rsi), %ymm0, %ymm1
	vpxor	5984(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 5984(%rdi)
	vpand	6016(%rsi), %ymm0, %ymm1
	vpxor	6016(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6016(%rdi)
	vpand	6048(%rsi), %ymm0, %ymm1
	vpxor	6048(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6048(%rdi)
	vpand	6080(%rsi), %ymm0, %ymm1
	vpxor	6080(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6080(%rdi)
	vpand	6112(%rsi), %ymm0, %ymm1
	vpxor	6112(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6112(%rdi)
	vpand	6144(%rsi), %ymm0, %ymm1
	vpxor	6144(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6144(%rdi)
	vpand	6176(%rsi), %ymm0, %ymm1
	vpxor	6176(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6176(%rdi)
	vpand	6208(%rsi), %ymm0, %ymm1
	vpxor	6208(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6208(%rdi)
	vpand	6240(%rsi), %ymm0, %ymm1
	vpxor	6240(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6240(%rdi)
	vpand	6272(%rsi), %ymm0, %ymm1
	vpxor	6272(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6272(%rdi)
	vpand	6304(%rsi), %ymm0, %ymm1
	vpxor	6304(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6304(%rdi)
	vpand	6336(%rsi), %ymm0, %ymm1
	vpxor	6336(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6336(%rdi)
	vpand	6368(%rsi), %ymm0, %ymm1
	vpxor	6368(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6368(%rdi)
	vpand	6400(%rsi), %ymm0, %ymm1
	vpxor	6400(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6400(%rdi)
	vpand	6432(%rsi), %ymm0, %ymm1
	vpxor	6432(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6432(%rdi)
	vpand	6464(%rsi), %ymm0, %ymm1
	vpxor	6464(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6464(%rdi)
	vpand	6496(%rsi), %ymm0, %ymm1
	vpxor	6496(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6496(%rdi)
	vpand	6528(%rsi), %ymm0, %ymm1
	vpxor	6528(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6528(%rdi)
	vpand	6560(%rsi), %ymm0, %ymm1
	vpxor	6560(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6560(%rdi)
	vpand	6592(%rsi), %ymm0, %ymm1
	vpxor	6592(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6592(%rdi)
	vpand	6624(%rsi), %ymm0, %ymm1
	vpxor	6624(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6624(%rdi)
	vpand	6656(%rsi), %ymm0, %ymm1
	vpxor	6656(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6656(%rdi)
	vpand	6688(%rsi), %ymm0, %ymm1
	vpxor	6688(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6688(%rdi)
	vpand	6720(%rsi), %ymm0, %ymm1
	vpxor	6720(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6720(%rdi)
	vpand	6752(%rsi), %ymm0, %ymm1
	vpxor	6752(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6752(%rdi)
	vpand	6784(%rsi), %ymm0, %ymm1
	vpxor	6784(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6784(%rdi)
	vpand	6816(%rsi), %ymm0, %ymm1
	vpxor	6816(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6816(%rdi)
	vpand	6848(%rsi), %ymm0, %ymm1
	vpxor	6848(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6848(%rdi)
	vpand	6880(%rsi), %ymm0, %ymm1
	vpxor	6880(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6880(%rdi)
	vpand	6912(%rsi), %ymm0, %ymm1
	vpxor	6912(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6912(%rdi)
	vpand	6944(%rsi), %ymm0, %ymm1
	vpxor	6944(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6944(%rdi)
	vpand	6976(%rsi), %ymm0, %ymm1
	vpxor	6976(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 6976(%rdi)
	vpand	7008(%rsi), %ymm0, %ymm1
	vpxor	7008(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7008(%rdi)
	vpand	7040(%rsi), %ymm0, %ymm1
	vpxor	7040(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7040(%rdi)
	vpand	7072(%rsi), %ymm0, %ymm1
	vpxor	7072(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7072(%rdi)
	vpand	7104(%rsi), %ymm0, %ymm1
	vpxor	7104(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7104(%rdi)
	vpand	7136(%rsi), %ymm0, %ymm1
	vpxor	7136(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7136(%rdi)
	vpand	7168(%rsi), %ymm0, %ymm1
	vpxor	7168(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7168(%rdi)
	vpand	7200(%rsi), %ymm0, %ymm1
	vpxor	7200(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7200(%rdi)
	vpand	7232(%rsi), %ymm0, %ymm1
	vpxor	7232(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7232(%rdi)
	vpand	7264(%rsi), %ymm0, %ymm1
	vpxor	7264(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7264(%rdi)
	vpand	7296(%rsi), %ymm0, %ymm1
	vpxor	7296(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7296(%rdi)
	vpand	7328(%rsi), %ymm0, %ymm1
	vpxor	7328(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7328(%rdi)
	vpand	7360(%rsi), %ymm0, %ymm1
	vpxor	7360(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7360(%rdi)
	vpand	7392(%rsi), %ymm0, %ymm1
	vpxor	7392(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7392(%rdi)
	vpand	7424(%rsi), %ymm0, %ymm1
	vpxor	7424(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7424(%rdi)
	vpand	7456(%rsi), %ymm0, %ymm1
	vpxor	7456(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7456(%rdi)
	vpand	7488(%rsi), %ymm0, %ymm1
	vpxor	7488(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7488(%rdi)
	vpand	7520(%rsi), %ymm0, %ymm1
	vpxor	7520(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7520(%rdi)
	vpand	7552(%rsi), %ymm0, %ymm1
	vpxor	7552(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7552(%rdi)
	vpand	7584(%rsi), %ymm0, %ymm1
	vpxor	7584(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7584(%rdi)
	vpand	7616(%rsi), %ymm0, %ymm1
	vpxor	7616(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7616(%rdi)
	vpand	7648(%rsi), %ymm0, %ymm1
	vpxor	7648(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7648(%rdi)
	vpand	7680(%rsi), %ymm0, %ymm1
	vpxor	7680(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7680(%rdi)
	vpand	7712(%rsi), %ymm0, %ymm1
	vpxor	7712(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7712(%rdi)
	vpand	7744(%rsi), %ymm0, %ymm1
	vpxor	7744(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7744(%rdi)
	vpand	7776(%rsi), %ymm0, %ymm1
	vpxor	7776(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7776(%rdi)
	vpand	7808(%rsi), %ymm0, %ymm1
	vpxor	7808(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7808(%rdi)
	vpand	7840(%rsi), %ymm0, %ymm1
	vpxor	7840(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7840(%rdi)
	vpand	7872(%rsi), %ymm0, %ymm1
	vpxor	7872(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7872(%rdi)
	vpand	7904(%rsi), %ymm0, %ymm1
	vpxor	7904(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7904(%rdi)
	vpand	7936(%rsi), %ymm0, %ymm1
	vpxor	7936(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7936(%rdi)
	vpand	7968(%rsi), %ymm0, %ymm1
	vpxor	7968(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 7968(%rdi)
	vpand	8000(%rsi), %ymm0, %ymm1
	vpxor	8000(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 8000(%rdi)
	vpand	8032(%rsi), %ymm0, %ymm1
	vpxor	8032(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 8032(%rdi)
	vpand	8064(%rsi), %ymm0, %ymm1
	vpxor	8064(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 8064(%rdi)
	vpand	8096(%rsi), %ymm0, %ymm1
	vpxor	8096(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 8096(%rdi)
	vpand	8128(%rsi), %ymm0, %ymm1
	vpxor	8128(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 8128(%rdi)
	vpand	8160(%rsi), %ymm0, %ymm0
	vpxor	8160(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 8160(%rdi)
	ret
	.type	gf2m_scan, %function
gf2m_scan:
	lfence
	movq	$0, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	32(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	64(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	96(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	128(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	160(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	192(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	224(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	256(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	288(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	320(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	352(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	384(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	416(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	448(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	vmovdqu	480(%rdx), %ymm1
	vpandn	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, (%rsi)
	ret
	.type	gf2m_add_masked, %function
gf2m_add_masked:
	lfence
	movq	$0, %rax
	vmovdqu	(%rdx), %ymm0
	vpand	(%rsi), %ymm0, %ymm1
	vpxor	(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vpand	32(%rsi), %ymm0, %ymm1
	vpxor	32(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vpand	64(%rsi), %ymm0, %ymm1
	vpxor	64(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vpand	96(%rsi), %ymm0, %ymm1
	vpxor	96(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vpand	128(%rsi), %ymm0, %ymm1
	vpxor	128(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vpand	160(%rsi), %ymm0, %ymm1
	vpxor	160(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vpand	192(%rsi), %ymm0, %ymm1
	vpxor	192(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vpand	224(%rsi), %ymm0, %ymm1
	vpxor	224(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vpand	256(%rsi), %ymm0, %ymm1
	vpxor	256(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vpand	288(%rsi), %ymm0, %ymm1
	vpxor	288(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdi)
	vpand	320(%rsi), %ymm0, %ymm1
	vpxor	320(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdi)
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	352(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rdi)
	vpand	384(%rsi), %ymm0, %ymm1
	vpxor	384(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 384(%rdi)
	vpand	416(%rsi), %ymm0, %ymm1
	vpxor	416(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 416(%rdi)
	vpand	448(%rsi), %ymm0, %ymm1
	vpxor	448(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 448(%rdi)
	vpand	480(%rsi), %ymm0, %ymm0
	vpxor	480(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	gf2m_minimum, %function
gf2m_minimum:
	lfence
	movq	$0, %rax
	vmovdqu	(%rdx), %ymm0
	vpminud	(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rsi)
	vmovdqu	32(%rdx), %ymm0
	vpminud	32(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rsi)
	vmovdqu	64(%rdx), %ymm0
	vpminud	64(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rsi)
	vmovdqu	96(%rdx), %ymm0
	vpminud	96(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rsi)
	vmovdqu	128(%rdx), %ymm0
	vpminud	128(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rsi)
	vmovdqu	160(%rdx), %ymm0
	vpminud	160(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rsi)
	vmovdqu	192(%rdx), %ymm0
	vpminud	192(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rsi)
	vmovdqu	224(%rdx), %ymm0
	vpminud	224(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rsi)
	vmovdqu	256(%rdx), %ymm0
	vpminud	256(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rsi)
	vmovdqu	288(%rdx), %ymm0
	vpminud	288(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 288(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rsi)
	vmovdqu	320(%rdx), %ymm0
	vpminud	320(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 320(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rsi)
	vmovdqu	352(%rdx), %ymm0
	vpminud	352(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 352(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rsi)
	vmovdqu	384(%rdx), %ymm0
	vpminud	384(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 384(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rsi)
	vmovdqu	416(%rdx), %ymm0
	vpminud	416(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 416(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rsi)
	vmovdqu	448(%rdx), %ymm0
	vpminud	448(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 448(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rsi)
	vmovdqu	480(%rdx), %ymm0
	vpminud	480(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 480(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rsi)
	vmovdqu	512(%rdx), %ymm0
	vpminud	512(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 512(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 512(%rsi)
	vmovdqu	544(%rdx), %ymm0
	vpminud	544(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 544(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 544(%rsi)
	vmovdqu	576(%rdx), %ymm0
	vpminud	576(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 576(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 576(%rsi)
	vmovdqu	608(%rdx), %ymm0
	vpminud	608(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 608(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 608(%rsi)
	vmovdqu	640(%rdx), %ymm0
	vpminud	640(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 640(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 640(%rsi)
	vmovdqu	672(%rdx), %ymm0
	vpminud	672(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 672(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 672(%rsi)
	vmovdqu	704(%rdx), %ymm0
	vpminud	704(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 704(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 704(%rsi)
	vmovdqu	736(%rdx), %ymm0
	vpminud	736(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 736(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 736(%rsi)
	vmovdqu	768(%rdx), %ymm0
	vpminud	768(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 768(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 768(%rsi)
	vmovdqu	800(%rdx), %ymm0
	vpminud	800(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 800(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 800(%rsi)
	vmovdqu	832(%rdx), %ymm0
	vpminud	832(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 832(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 832(%rsi)
	vmovdqu	864(%rdx), %ymm0
	vpminud	864(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 864(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 864(%rsi)
	vmovdqu	896(%rdx), %ymm0
	vpminud	896(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 896(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 896(%rsi)
	vmovdqu	928(%rdx), %ymm0
	vpminud	928(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 928(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 928(%rsi)
	vmovdqu	960(%rdx), %ymm0
	vpminud	960(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 960(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 960(%rsi)
	vmovdqu	992(%rdx), %ymm0
	vpminud	992(%rdi), %ymm0, %ymm1
	vmovdqu	%ymm1, 992(%rdi)
	vpcmpeqd	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 992(%rsi)
	ret
	.type	gf2m_set_bits, %function
gf2m_set_bits:
	lfence
	movq	$0, %rax
	vmovdqu	glob_data + 0(%rip), %ymm0
	vpbroadcastd	glob_data + 64(%rip), %ymm1
	movq	$0, %rax
	jmp 	Lgf2m_set_bits$1
Lgf2m_set_bits$2:
	vmovdqu	(%rdi,%rax), %ymm3
	vpbroadcastd	glob_data + 68(%rip), %ymm2
	vpbroadcastd	(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	4(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	8(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	12(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	16(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	20(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	24(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	28(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	32(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	36(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	40(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	44(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	48(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	52(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	56(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	60(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	64(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	68(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	72(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	76(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	80(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	84(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	88(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	92(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	96(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	100(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	104(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	108(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	112(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	116(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	120(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vpbroadcastd	124(%rsi), %ymm4
	vpsubd	%ymm0, %ymm4, %ymm4
	vpsllvd	%ymm4, %ymm2, %ymm4
	vpor	%ymm4, %ymm3, %ymm3
	vmovdqu	%ymm3, (%rdi,%rax)
	vpaddd	%ymm1, %ymm0, %ymm0
	addq	$32, %rax
Lgf2m_set_bits$1:
	cmpq	$1024, %rax
	jb  	Lgf2m_set_bits$2
	ret
	.type	gf2m_weight, %function
gf2m_weight:
	movq	%rsp, %r10
	leaq	-32(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vpxor	%ymm0, %ymm0, %ymm0
	movq	$0, %rax
	jmp 	Lgf2m_weight$1
Lgf2m_weight$2:
	vmovdqu	(%rsi,%rax), %ymm1
	vmovdqu	%ymm1, %ymm2
	vpsrlw	$1, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$4, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$5, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$6, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$7, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$8, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$9, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$10, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$11, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$12, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$13, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$14, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsrlw	$15, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	addq	$32, %rax
Lgf2m_weight$1:
	cmpq	$1024, %rax
	jb  	Lgf2m_weight$2
	vmovdqu	%ymm0, (%rsp)
	movq	$0, %rax
	movzwq	(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	2(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	4(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	6(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	8(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	10(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	12(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	14(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	16(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	18(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	20(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	22(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	24(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	26(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	28(%rsp), %rcx
	addq	%rcx, %rax
	movzwq	30(%rsp), %rcx
	addq	%rcx, %rax
	movq	%rax, (%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$32, %rsp
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	gf2m_parities, %function
gf2m_parities:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	jmp 	Lgf2m_parities$1
Lgf2m_parities$2:
	movq	(%rsi,%rax,4), %rcx
	xorq	8(%rsi,%rax,4), %rcx
	xorq	16(%rsi,%rax,4), %rcx
	xorq	24(%rsi,%rax,4), %rcx
	movq	%rcx, %rdx
	shrq	$32, %rdx
	xorq	%rdx, %rcx
	movq	%rcx, %rdx
	shrq	$16, %rdx
	xorq	%rdx, %rcx
	movq	%rcx, %rdx
	shrq	$8, %rdx
	xorq	%rdx, %rcx
	movq	%rcx, %rdx
	shrq	$4, %rdx
	xorq	%rdx, %rcx
	movq	%rcx, %rdx
	shrq	$2, %rdx
	xorq	%rdx, %rcx
	movq	%rcx, %rdx
	shrq	$1, %rdx
	xorq	%rdx, %rcx
	andq	$1, %rcx
	movq	%rcx, (%rdi,%rax)
	addq	$8, %rax
Lgf2m_parities$1:
	cmpq	$2048, %rax
	jb  	Lgf2m_parities$2
	ret
	.type	gf2m_exchange, %function
gf2m_exchange:
	lfence
	movq	$0, %rax
	vpbroadcastd	(%rcx), %ymm0
	vpsrld	$5, %ymm0, %ymm2
	vpbroadcastd	glob_data + 72(%rip), %ymm1
	vpand	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vpaddd	%ymm2, %ymm4, %ymm1
	vpsubd	%ymm2, %ymm4, %ymm2
	vmovdqu	(%rdi), %ymm4
	vmovdqu	(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi)
	vmovdqu	%ymm3, (%rsi)
	vmovdqu	32(%rdi), %ymm4
	vmovdqu	32(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	32(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 32(%rdi)
	vmovdqu	%ymm3, 32(%rsi)
	vmovdqu	64(%rdi), %ymm4
	vmovdqu	64(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	64(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 64(%rdi)
	vmovdqu	%ymm3, 64(%rsi)
	vmovdqu	96(%rdi), %ymm4
	vmovdqu	96(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	96(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 96(%rdi)
	vmovdqu	%ymm3, 96(%rsi)
	vmovdqu	128(%rdi), %ymm4
	vmovdqu	128(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	128(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 128(%rdi)
	vmovdqu	%ymm3, 128(%rsi)
	vmovdqu	160(%rdi), %ymm4
	vmovdqu	160(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	160(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vmovdqu	%ymm3, 160(%rsi)
	vmovdqu	192(%rdi), %ymm4
	vmovdqu	192(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	192(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 192(%rdi)
	vmovdqu	%ymm3, 192(%rsi)
	vmovdqu	224(%rdi), %ymm4
	vmovdqu	224(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	224(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 224(%rdi)
	vmovdqu	%ymm3, 224(%rsi)
	vmovdqu	256(%rdi), %ymm4
	vmovdqu	256(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	256(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 256(%rdi)
	vmovdqu	%ymm3, 256(%rsi)
	vmovdqu	288(%rdi), %ymm4
	vmovdqu	288(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	288(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 288(%rdi)
	vmovdqu	%ymm3, 288(%rsi)
	vmovdqu	320(%rdi), %ymm4
	vmovdqu	320(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	320(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 320(%rdi)
	vmovdqu	%ymm3, 320(%rsi)
	vmovdqu	352(%rdi), %ymm4
	vmovdqu	352(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	352(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 352(%rdi)
	vmovdqu	%ymm3, 352(%rsi)
	vmovdqu	384(%rdi), %ymm4
	vmovdqu	384(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	384(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 384(%rdi)
	vmovdqu	%ymm3, 384(%rsi)
	vmovdqu	416(%rdi), %ymm4
	vmovdqu	416(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	416(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 416(%rdi)
	vmovdqu	%ymm3, 416(%rsi)
	vmovdqu	448(%rdi), %ymm4
	vmovdqu	448(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	448(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm4
	vmovdqu	%ymm4, 448(%rdi)
	vmovdqu	%ymm3, 448(%rsi)
	vmovdqu	480(%rdi), %ymm4
	vmovdqu	480(%rsi), %ymm3
	vpermd	%ymm4, %ymm1, %ymm5
	vpsrlvd	%ymm0, %ymm5, %ymm5
	vpxor	%ymm3, %ymm5, %ymm5
	vpand	480(%rdx), %ymm5, %ymm5
	vpxor	%ymm5, %ymm3, %ymm3
	vpsllvd	%ymm0, %ymm5, %ymm5
	vpermd	%ymm5, %ymm2, %ymm5
	vpxor	%ymm5, %ymm4, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	vmovdqu	%ymm3, 480(%rsi)
	ret
	.type	gf2m_spread, %function
gf2m_spread:
	lfence
	movq	$0, %rax
	vpbroadcastd	(%rdx), %ymm1
	vpsrld	$5, %ymm1, %ymm0
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpand	%ymm1, %ymm2, %ymm1
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpsubd	%ymm1, %ymm2, %ymm1
	vpermd	(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi)
	vpermd	32(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 32(%rdi)
	vpermd	64(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 64(%rdi)
	vpermd	96(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 96(%rdi)
	vpermd	128(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 128(%rdi)
	vpermd	160(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vpermd	192(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 192(%rdi)
	vpermd	224(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 224(%rdi)
	vpermd	256(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 256(%rdi)
	vpermd	288(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 288(%rdi)
	vpermd	320(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 320(%rdi)
	vpermd	352(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 352(%rdi)
	vpermd	384(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 384(%rdi)
	vpermd	416(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 416(%rdi)
	vpermd	448(%rsi), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 448(%rdi)
	vpermd	480(%rsi), %ymm0, %ymm0
	vpsllvd	%ymm1, %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	gf2m_add_moved, %function
gf2m_add_moved:
	lfence
	movq	$0, %rax
	vmovdqu	(%rcx), %ymm0
	vmovdqu	32(%rcx), %ymm1
	vmovdqu	64(%rcx), %ymm2
	vmovdqu	96(%rcx), %ymm3
	vpermd	(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, (%rdi)
	vpermd	32(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	32(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 32(%rdi)
	vpermd	64(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	64(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 64(%rdi)
	vpermd	96(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	96(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 96(%rdi)
	vpermd	128(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	128(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 128(%rdi)
	vpermd	160(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	160(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vpermd	192(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	192(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 192(%rdi)
	vpermd	224(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	224(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 224(%rdi)
	vpermd	256(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	256(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 256(%rdi)
	vpermd	288(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	288(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 288(%rdi)
	vpermd	320(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	320(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 320(%rdi)
	vpermd	352(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	352(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 352(%rdi)
	vpermd	384(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	384(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 384(%rdi)
	vpermd	416(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	416(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 416(%rdi)
	vpermd	448(%rdx), %ymm0, %ymm4
	vpsrlvd	%ymm1, %ymm4, %ymm4
	vpsllvd	%ymm2, %ymm4, %ymm4
	vpand	%ymm3, %ymm4, %ymm4
	vpxor	448(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm4, 448(%rdi)
	vpermd	480(%rdx), %ymm0, %ymm0
	vpsrlvd	%ymm1, %ymm0, %ymm0
	vpsllvd	%ymm2, %ymm0, %ymm0
	vpand	%ymm3, %ymm0, %ymm0
	vpxor	480(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	gf2m_massey_step_13, %function
gf2m_massey_step_13:
	movq	%rsp, %r11
	leaq	-544(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vpxor	%ymm1, %ymm1, %ymm1
	movq	%rsp, %rax
	vpsrld	$5, %ymm1, %ymm0
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpand	%ymm1, %ymm2, %ymm1
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpsubd	%ymm1, %ymm2, %ymm1
	vpermd	(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rax)
	vpermd	32(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 32(%rax)
	vpermd	64(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 64(%rax)
	vpermd	96(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 96(%rax)
	vpermd	128(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 128(%rax)
	vpermd	160(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 160(%rax)
	vpermd	192(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 192(%rax)
	vpermd	224(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 224(%rax)
	vpermd	256(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 256(%rax)
	vpermd	288(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 288(%rax)
	vpermd	320(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 320(%rax)
	vpermd	352(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 352(%rax)
	vpermd	384(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 384(%rax)
	vpermd	416(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 416(%rax)
	vpermd	448(%r9), %ymm0, %ymm4
	vpsllvd	%ymm1, %ymm4, %ymm4
	vpsrad	$31, %ymm4, %ymm4
	vmovdqu	%ymm4, 448(%rax)
	vpermd	480(%r9), %ymm0, %ymm0
	vpsllvd	%ymm1, %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rax)
	vmovdqu	384(%rdx), %ymm11
	vpand	(%r8), %ymm11, %ymm14
	vpand	32(%r8), %ymm11, %ymm10
	vpand	64(%r8), %ymm11, %ymm9
	vpand	96(%r8), %ymm11, %ymm8
	vpand	128(%r8), %ymm11, %ymm7
	vpand	160(%r8), %ymm11, %ymm6
	vpand	192(%r8), %ymm11, %ymm5
	vpand	224(%r8), %ymm11, %ymm4
	vpand	256(%r8), %ymm11, %ymm3
	vpand	288(%r8), %ymm11, %ymm2
	vpand	320(%r8), %ymm11, %ymm1
	vpand	352(%r8), %ymm11, %ymm0
	vpand	384(%r8), %ymm11, %ymm12
	vmovdqu	352(%rdx), %ymm11
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	320(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	288(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	256(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	224(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	192(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%r8), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%r8), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%r8), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%r8), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%r8), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%r8), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	384(%r8), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm0
	vpand	352(%r8), %ymm12, %ymm14
	vpxor	%ymm1, %ymm14, %ymm1
	vpand	320(%r8), %ymm12, %ymm14
	vpxor	%ymm2, %ymm14, %ymm2
	vpand	288(%r8), %ymm12, %ymm14
	vpxor	%ymm3, %ymm14, %ymm3
	vpand	256(%r8), %ymm12, %ymm14
	vpxor	%ymm4, %ymm14, %ymm4
	vpand	224(%r8), %ymm12, %ymm14
	vpxor	%ymm5, %ymm14, %ymm5
	vpand	192(%r8), %ymm12, %ymm14
	vpxor	%ymm6, %ymm14, %ymm6
	vpand	160(%r8), %ymm12, %ymm14
	vpxor	%ymm7, %ymm14, %ymm7
	vpand	128(%r8), %ymm12, %ymm14
	vpxor	%ymm8, %ymm14, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%r8), %ymm12, %ymm14
	vpxor	%ymm9, %ymm14, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm14
	vpxor	%ymm10, %ymm14, %ymm10
	vpand	32(%r8), %ymm12, %ymm14
	vpxor	%ymm11, %ymm14, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%r8), %ymm12, %ymm14
	vpxor	%ymm13, %ymm14, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	384(%r8), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	352(%r8), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%r8), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%r8), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%r8), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%r8), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%r8), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%r8), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%r8), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpand	96(%r8), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%r8), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm0, %ymm11, %ymm11
	vpand	(%r8), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	384(%r8), %ymm12, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	352(%r8), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%r8), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%r8), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%r8), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%r8), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%r8), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%r8), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%r8), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%r8), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%r8), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%r8), %ymm12, %ymm14
	vpxor	%ymm13, %ymm14, %ymm14
	vmovdqu	64(%rdx), %ymm12
	vpand	384(%r8), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	352(%r8), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	320(%r8), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	288(%r8), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	256(%r8), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	224(%r8), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	192(%r8), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	160(%r8), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	128(%r8), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	96(%r8), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpxor	%ymm0, %ymm10, %ymm10
	vpand	64(%r8), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	32(%r8), %ymm12, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	(%r8), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	384(%r8), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	352(%r8), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	320(%r8), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	288(%r8), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	256(%r8), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	96(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%r8), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%r8), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	384(%r8), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	352(%r8), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	320(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	288(%r8), %ymm0, %ymm5
	vpxor	%ymm12, %ymm5, %ymm5
	vpand	256(%r8), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm2, %ymm9, %ymm9
	vpand	96(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%r8), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%r8), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	%ymm14, (%rdi)
	vmovdqu	%ymm13, 32(%rdi)
	vmovdqu	%ymm11, 64(%rdi)
	vmovdqu	%ymm10, 96(%rdi)
	vmovdqu	%ymm9, 128(%rdi)
	vmovdqu	%ymm8, 160(%rdi)
	vmovdqu	%ymm7, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm12, 256(%rdi)
	vmovdqu	%ymm5, 288(%rdi)
	vmovdqu	%ymm4, 320(%rdi)
	vmovdqu	%ymm3, 352(%rdi)
	vmovdqu	%ymm1, 384(%rdi)
	movq	%rsp, %r9
	vmovdqu	384(%r9), %ymm11
	vpand	(%rsi), %ymm11, %ymm14
	vpand	32(%rsi), %ymm11, %ymm10
	vpand	64(%rsi), %ymm11, %ymm9
	vpand	96(%rsi), %ymm11, %ymm8
	vpand	128(%rsi), %ymm11, %ymm7
	vpand	160(%rsi), %ymm11, %ymm6
	vpand	192(%rsi), %ymm11, %ymm5
	vpand	224(%rsi), %ymm11, %ymm4
	vpand	256(%rsi), %ymm11, %ymm3
	vpand	288(%rsi), %ymm11, %ymm2
	vpand	320(%rsi), %ymm11, %ymm1
	vpand	352(%rsi), %ymm11, %ymm0
	vpand	384(%rsi), %ymm11, %ymm12
	vmovdqu	352(%r9), %ymm11
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	320(%r9), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	288(%r9), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	256(%r9), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	224(%r9), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	192(%r9), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vmovdqu	160(%r9), %ymm12
	vpand	384(%rsi), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm0
	vpand	352(%rsi), %ymm12, %ymm14
	vpxor	%ymm1, %ymm14, %ymm1
	vpand	320(%rsi), %ymm12, %ymm14
	vpxor	%ymm2, %ymm14, %ymm2
	vpand	288(%rsi), %ymm12, %ymm14
	vpxor	%ymm3, %ymm14, %ymm3
	vpand	256(%rsi), %ymm12, %ymm14
	vpxor	%ymm4, %ymm14, %ymm4
	vpand	224(%rsi), %ymm12, %ymm14
	vpxor	%ymm5, %ymm14, %ymm5
	vpand	192(%rsi), %ymm12, %ymm14
	vpxor	%ymm6, %ymm14, %ymm6
	vpand	160(%rsi), %ymm12, %ymm14
	vpxor	%ymm7, %ymm14, %ymm7
	vpand	128(%rsi), %ymm12, %ymm14
	vpxor	%ymm8, %ymm14, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm14
	vpxor	%ymm9, %ymm14, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm14
	vpxor	%ymm10, %ymm14, %ymm10
	vpand	32(%rsi), %ymm12, %ymm14
	vpxor	%ymm11, %ymm14, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	128(%r9), %ymm12
	vpand	384(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm0, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	96(%r9), %ymm12
	vpand	384(%rsi), %ymm12, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	64(%r9), %ymm12
	vpand	384(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	352(%rsi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	320(%rsi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	288(%rsi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	256(%rsi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	224(%rsi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	192(%rsi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	160(%rsi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	128(%rsi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	96(%rsi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpxor	%ymm0, %ymm10, %ymm10
	vpand	64(%rsi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	32(%rsi), %ymm12, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	32(%r9), %ymm0
	vpand	384(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	(%r9), %ymm0
	vpand	384(%rsi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	352(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	320(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	288(%rsi), %ymm0, %ymm5
	vpxor	%ymm12, %ymm5, %ymm5
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm2, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm13, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpxor	384(%rdi), %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	movq	%rsp, %r9
	vpxor	%ymm0, %ymm0, %ymm0
	vpor	(%r9), %ymm0, %ymm0
	vpor	32(%r9), %ymm0, %ymm0
	vpor	64(%r9), %ymm0, %ymm0
	vpor	96(%r9), %ymm0, %ymm0
	vpor	128(%r9), %ymm0, %ymm0
	vpor	160(%r9), %ymm0, %ymm0
	vpor	192(%r9), %ymm0, %ymm0
	vpor	224(%r9), %ymm0, %ymm0
	vpor	256(%r9), %ymm0, %ymm0
	vpor	288(%r9), %ymm0, %ymm0
	vpor	320(%r9), %ymm0, %ymm0
	vpor	352(%r9), %ymm0, %ymm0
	vpor	384(%r9), %ymm0, %ymm0
	movl	(%rcx), %eax
	movq	$0, %rdi
	movq	$1, %r9
	vptest	%ymm0, %ymm0
	cmovne	%r9, %rdi
	movl	$0, %r9d
	movl	$-1, %r10d
	cmpq	$0, %rdi
	cmove	%r9d, %r10d
	cmpl	$0, %eax
	cmovl	%r9d, %r10d
	movl	%eax, %edi
	notl	%edi
	incl	%eax
	cmpl	$0, %r10d
	cmovne	%edi, %eax
	movl	%r10d, 512(%rsp)
	vpbroadcastd	512(%rsp), %ymm0
	movl	%eax, (%rcx)
	vmovdqu	(%rsi), %ymm1
	vpxor	(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rsi)
	vmovdqu	32(%rsi), %ymm1
	vpxor	32(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rsi)
	vmovdqu	64(%rsi), %ymm1
	vpxor	64(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rsi)
	vmovdqu	96(%rsi), %ymm1
	vpxor	96(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rsi)
	vmovdqu	128(%rsi), %ymm1
	vpxor	128(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rsi)
	vmovdqu	160(%rsi), %ymm1
	vpxor	160(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rsi)
	vmovdqu	192(%rsi), %ymm1
	vpxor	192(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rsi)
	vmovdqu	224(%rsi), %ymm1
	vpxor	224(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rsi)
	vmovdqu	256(%rsi), %ymm1
	vpxor	256(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rsi)
	vmovdqu	288(%rsi), %ymm1
	vpxor	288(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rsi)
	vmovdqu	320(%rsi), %ymm1
	vpxor	320(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rsi)
	vmovdqu	352(%rsi), %ymm1
	vpxor	352(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rsi)
	vmovdqu	384(%rsi), %ymm1
	vpxor	384(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 384(%rsi)
	movq	%rsp, %rsi
	vmovdqu	(%rdx), %ymm1
	vpxor	(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdx)
	vmovdqu	32(%rdx), %ymm1
	vpxor	32(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdx)
	vmovdqu	64(%rdx), %ymm1
	vpxor	64(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdx)
	vmovdqu	96(%rdx), %ymm1
	vpxor	96(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdx)
	vmovdqu	128(%rdx), %ymm1
	vpxor	128(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdx)
	vmovdqu	160(%rdx), %ymm1
	vpxor	160(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdx)
	vmovdqu	192(%rdx), %ymm1
	vpxor	192(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdx)
	vmovdqu	224(%rdx), %ymm1
	vpxor	224(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdx)
	vmovdqu	256(%rdx), %ymm1
	vpxor	256(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdx)
	vmovdqu	288(%rdx), %ymm1
	vpxor	288(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdx)
	vmovdqu	320(%rdx), %ymm1
	vpxor	320(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdx)
	vmovdqu	352(%rdx), %ymm1
	vpxor	352(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rdx)
	vmovdqu	384(%rdx), %ymm1
	vpxor	384(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rdx)
	movq	%r11, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$544, %rsp
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	gf2m_transposed_butterfly_13, %function
gf2m_transposed_butterfly_13:
	lfence
	movq	$0, %rax
	vmovdqu	(%rsi), %ymm0
	vpxor	(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsi), %ymm0
	vpxor	32(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsi), %ymm0
	vpxor	64(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsi), %ymm0
	vpxor	96(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsi), %ymm0
	vpxor	128(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsi), %ymm0
	vpxor	160(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsi), %ymm0
	vpxor	192(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsi), %ymm0
	vpxor	224(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsi), %ymm0
	vpxor	256(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsi), %ymm0
	vpxor	288(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rsi), %ymm0
	vpxor	320(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rsi), %ymm0
	vpxor	352(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rsi), %ymm0
	vpxor	384(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	384(%rdx), %ymm11
	vpand	(%rdi), %ymm11, %ymm14
	vpand	32(%rdi), %ymm11, %ymm10
	vpand	64(%rdi), %ymm11, %ymm9
	vpand	96(%rdi), %ymm11, %ymm8
	vpand	128(%rdi), %ymm11, %ymm7
	vpand	160(%rdi), %ymm11, %ymm6
	vpand	192(%rdi), %ymm11, %ymm5
	vpand	224(%rdi), %ymm11, %ymm4
	vpand	256(%rdi), %ymm11, %ymm3
	vpand	288(%rdi), %ymm11, %ymm2
	vpand	320(%rdi), %ymm11, %ymm1
	vpand	352(%rdi), %ymm11, %ymm0
	vpand	384(%rdi), %ymm11, %ymm12
	vmovdqu	352(%rdx), %ymm11
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	320(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	288(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	256(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	224(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	192(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	384(%rdi), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm0
	vpand	352(%rdi), %ymm12, %ymm14
	vpxor	%ymm1, %ymm14, %ymm1
	vpand	320(%rdi), %ymm12, %ymm14
	vpxor	%ymm2, %ymm14, %ymm2
	vpand	288(%rdi), %ymm12, %ymm14
	vpxor	%ymm3, %ymm14, %ymm3
	vpand	256(%rdi), %ymm12, %ymm14
	vpxor	%ymm4, %ymm14, %ymm4
	vpand	224(%rdi), %ymm12, %ymm14
	vpxor	%ymm5, %ymm14, %ymm5
	vpand	192(%rdi), %ymm12, %ymm14
	vpxor	%ymm6, %ymm14, %ymm6
	vpand	160(%rdi), %ymm12, %ymm14
	vpxor	%ymm7, %ymm14, %ymm7
	vpand	128(%rdi), %ymm12, %ymm14
	vpxor	%ymm8, %ymm14, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rdi), %ymm12, %ymm14
	vpxor	%ymm9, %ymm14, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm14
	vpxor	%ymm10, %ymm14, %ymm10
	vpand	32(%rdi), %ymm12, %ymm14
	vpxor	%ymm11, %ymm14, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	384(%rdi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	352(%rdi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rdi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpand	96(%rdi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm0, %ymm11, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	384(%rdi), %ymm12, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	352(%rdi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rdi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rdi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	64(%rdx), %ymm12
	vpand	384(%rdi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	352(%rdi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	320(%rdi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	288(%rdi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	256(%rdi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	224(%rdi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	192(%rdi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	160(%rdi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	128(%rdi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	96(%rdi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpxor	%ymm0, %ymm10, %ymm10
	vpand	64(%rdi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	32(%rdi), %ymm12, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	384(%rdi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	352(%rdi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	320(%rdi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	288(%rdi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	256(%rdi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	96(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rdi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	384(%rdi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	352(%rdi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	320(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	288(%rdi), %ymm0, %ymm5
	vpxor	%ymm12, %ymm5, %ymm5
	vpand	256(%rdi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm2, %ymm9, %ymm9
	vpand	96(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rdi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rdi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vpxor	(%rsi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rsi)
	vpxor	32(%rsi), %ymm13, %ymm0
	vmovdqu	%ymm0, 32(%rsi)
	vpxor	64(%rsi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rsi)
	vpxor	96(%rsi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rsi)
	vpxor	128(%rsi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rsi)
	vpxor	160(%rsi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rsi)
	vpxor	192(%rsi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rsi)
	vpxor	224(%rsi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rsi)
	vpxor	256(%rsi), %ymm12, %ymm0
	vmovdqu	%ymm0, 256(%rsi)
	vpxor	288(%rsi), %ymm5, %ymm0
	vmovdqu	%ymm0, 288(%rsi)
	vpxor	320(%rsi), %ymm4, %ymm0
	vmovdqu	%ymm0, 320(%rsi)
	vpxor	352(%rsi), %ymm3, %ymm0
	vmovdqu	%ymm0, 352(%rsi)
	vpxor	384(%rsi), %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rsi)
	ret
	.type	gf2m_butterfly_13, %function
gf2m_butterfly_13:
	lfence
	movq	$0, %rax
	vmovdqu	384(%rdx), %ymm11
	vpand	(%rsi), %ymm11, %ymm14
	vpand	32(%rsi), %ymm11, %ymm10
	vpand	64(%rsi), %ymm11, %ymm9
	vpand	96(%rsi), %ymm11, %ymm8
	vpand	128(%rsi), %ymm11, %ymm7
	vpand	160(%rsi), %ymm11, %ymm6
	vpand	192(%rsi), %ymm11, %ymm5
	vpand	224(%rsi), %ymm11, %ymm4
	vpand	256(%rsi), %ymm11, %ymm3
	vpand	288(%rsi), %ymm11, %ymm2
	vpand	320(%rsi), %ymm11, %ymm1
	vpand	352(%rsi), %ymm11, %ymm0
	vpand	384(%rsi), %ymm11, %ymm12
	vmovdqu	352(%rdx), %ymm11
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	320(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	288(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	256(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	224(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	192(%rdx), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rsi), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rsi), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rsi), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rsi), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rsi), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rsi), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	384(%rsi), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm0
	vpand	352(%rsi), %ymm12, %ymm14
	vpxor	%ymm1, %ymm14, %ymm1
	vpand	320(%rsi), %ymm12, %ymm14
	vpxor	%ymm2, %ymm14, %ymm2
	vpand	288(%rsi), %ymm12, %ymm14
	vpxor	%ymm3, %ymm14, %ymm3
	vpand	256(%rsi), %ymm12, %ymm14
	vpxor	%ymm4, %ymm14, %ymm4
	vpand	224(%rsi), %ymm12, %ymm14
	vpxor	%ymm5, %ymm14, %ymm5
	vpand	192(%rsi), %ymm12, %ymm14
	vpxor	%ymm6, %ymm14, %ymm6
	vpand	160(%rsi), %ymm12, %ymm14
	vpxor	%ymm7, %ymm14, %ymm7
	vpand	128(%rsi), %ymm12, %ymm14
	vpxor	%ymm8, %ymm14, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm14
	vpxor	%ymm9, %ymm14, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm14
	vpxor	%ymm10, %ymm14, %ymm10
	vpand	32(%rsi), %ymm12, %ymm14
	vpxor	%ymm11, %ymm14, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	384(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm0, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	384(%rsi), %ymm12, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	64(%rdx), %ymm12
	vpand	384(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	352(%rsi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	320(%rsi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	288(%rsi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	256(%rsi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	224(%rsi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	192(%rsi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	160(%rsi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	128(%rsi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	96(%rsi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpxor	%ymm0, %ymm10, %ymm10
	vpand	64(%rsi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	32(%rsi), %ymm12, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	384(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	384(%rsi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	352(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	320(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	288(%rsi), %ymm0, %ymm5
	vpxor	%ymm12, %ymm5, %ymm5
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm2, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm13, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpxor	384(%rdi), %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	(%rdi), %ymm0
	vpxor	(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, (%rsi)
	vmovdqu	32(%rdi), %ymm0
	vpxor	32(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rsi)
	vmovdqu	64(%rdi), %ymm0
	vpxor	64(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rsi)
	vmovdqu	96(%rdi), %ymm0
	vpxor	96(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rsi)
	vmovdqu	128(%rdi), %ymm0
	vpxor	128(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rsi)
	vmovdqu	160(%rdi), %ymm0
	vpxor	160(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rsi)
	vmovdqu	192(%rdi), %ymm0
	vpxor	192(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rsi)
	vmovdqu	224(%rdi), %ymm0
	vpxor	224(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rsi)
	vmovdqu	256(%rdi), %ymm0
	vpxor	256(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rsi)
	vmovdqu	288(%rdi), %ymm0
	vpxor	288(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rsi)
	vmovdqu	320(%rdi), %ymm0
	vpxor	320(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rsi)
	vmovdqu	352(%rdi), %ymm0
	vpxor	352(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rsi)
	vmovdqu	384(%rdi), %ymm0
	vpxor	384(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rsi)
	ret
	.type	gf2m_multiply_add_13, %function
gf2m_multiply_add_13:
	lfence
	movq	$0, %rax
	vmovdqu	384(%rsi), %ymm11
	vpand	(%rdx), %ymm11, %ymm14
	vpand	32(%rdx), %ymm11, %ymm10
	vpand	64(%rdx), %ymm11, %ymm9
	vpand	96(%rdx), %ymm11, %ymm8
	vpand	128(%rdx), %ymm11, %ymm7
	vpand	160(%rdx), %ymm11, %ymm6
	vpand	192(%rdx), %ymm11, %ymm5
	vpand	224(%rdx), %ymm11, %ymm4
	vpand	256(%rdx), %ymm11, %ymm3
	vpand	288(%rdx), %ymm11, %ymm2
	vpand	320(%rdx), %ymm11, %ymm1
	vpand	352(%rdx), %ymm11, %ymm0
	vpand	384(%rdx), %ymm11, %ymm12
	vmovdqu	352(%rsi), %ymm11
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	320(%rsi), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	288(%rsi), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	256(%rsi), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	224(%rsi), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm14
	vmovdqu	192(%rsi), %ymm11
	vmovdqu	%ymm13, %ymm12
	vpand	384(%rdx), %ymm11, %ymm13
	vpxor	%ymm0, %ymm13, %ymm13
	vpand	352(%rdx), %ymm11, %ymm0
	vpxor	%ymm1, %ymm0, %ymm0
	vpand	320(%rdx), %ymm11, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm11, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm11, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm11, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm11, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm11, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm11, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	%ymm12, %ymm7, %ymm7
	vpand	96(%rdx), %ymm11, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm12, %ymm8, %ymm8
	vpand	64(%rdx), %ymm11, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm11, %ymm10
	vpxor	%ymm14, %ymm10, %ymm10
	vpxor	%ymm12, %ymm10, %ymm10
	vpand	(%rdx), %ymm11, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vmovdqu	160(%rsi), %ymm12
	vpand	384(%rdx), %ymm12, %ymm14
	vpxor	%ymm0, %ymm14, %ymm0
	vpand	352(%rdx), %ymm12, %ymm14
	vpxor	%ymm1, %ymm14, %ymm1
	vpand	320(%rdx), %ymm12, %ymm14
	vpxor	%ymm2, %ymm14, %ymm2
	vpand	288(%rdx), %ymm12, %ymm14
	vpxor	%ymm3, %ymm14, %ymm3
	vpand	256(%rdx), %ymm12, %ymm14
	vpxor	%ymm4, %ymm14, %ymm4
	vpand	224(%rdx), %ymm12, %ymm14
	vpxor	%ymm5, %ymm14, %ymm5
	vpand	192(%rdx), %ymm12, %ymm14
	vpxor	%ymm6, %ymm14, %ymm6
	vpand	160(%rdx), %ymm12, %ymm14
	vpxor	%ymm7, %ymm14, %ymm7
	vpand	128(%rdx), %ymm12, %ymm14
	vpxor	%ymm8, %ymm14, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	96(%rdx), %ymm12, %ymm14
	vpxor	%ymm9, %ymm14, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	64(%rdx), %ymm12, %ymm14
	vpxor	%ymm10, %ymm14, %ymm10
	vpand	32(%rdx), %ymm12, %ymm14
	vpxor	%ymm11, %ymm14, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vpand	(%rdx), %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm14
	vmovdqu	128(%rsi), %ymm12
	vpand	384(%rdx), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	352(%rdx), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rdx), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdx), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdx), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdx), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdx), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdx), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdx), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm0, %ymm8, %ymm8
	vpand	96(%rdx), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdx), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdx), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpxor	%ymm0, %ymm11, %ymm11
	vpand	(%rdx), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	96(%rsi), %ymm0
	vpand	384(%rdx), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	352(%rdx), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%rdx), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%rdx), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%rdx), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%rdx), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%rdx), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%rdx), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%rdx), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	96(%rdx), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm13, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm14
	vmovdqu	64(%rsi), %ymm0
	vpand	384(%rdx), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	352(%rdx), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	96(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%rsi), %ymm0
	vpand	384(%rdx), %ymm0, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	352(%rdx), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm13, %ymm9, %ymm9
	vpand	96(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm13, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpxor	%ymm13, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm14
	vmovdqu	(%rsi), %ymm0
	vpand	384(%rdx), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	352(%rdx), %ymm0, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	320(%rdx), %ymm0, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	288(%rdx), %ymm0, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	256(%rdx), %ymm0, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	224(%rdx), %ymm0, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	192(%rdx), %ymm0, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	160(%rdx), %ymm0, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpand	128(%rdx), %ymm0, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	96(%rdx), %ymm0, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpxor	%ymm1, %ymm11, %ymm11
	vpand	64(%rdx), %ymm0, %ymm13
	vpxor	%ymm12, %ymm13, %ymm12
	vpand	32(%rdx), %ymm0, %ymm13
	vpxor	%ymm14, %ymm13, %ymm13
	vpxor	%ymm1, %ymm13, %ymm13
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm13, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpxor	384(%rdi), %ymm2, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	ret
	.type	gf2m_massey_step_12, %function
gf2m_massey_step_12:
	movq	%rsp, %r11
	leaq	-544(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vpxor	%ymm1, %ymm1, %ymm1
	movq	%rsp, %rax
	vpsrld	$5, %ymm1, %ymm0
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpand	%ymm1, %ymm2, %ymm1
	vpbroadcastd	glob_data + 72(%rip), %ymm2
	vpsubd	%ymm1, %ymm2, %ymm1
	vpermd	(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, (%rax)
	vpermd	32(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 32(%rax)
	vpermd	64(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 64(%rax)
	vpermd	96(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rax)
	vpermd	128(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 128(%rax)
	vpermd	160(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 160(%rax)
	vpermd	192(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 192(%rax)
	vpermd	224(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 224(%rax)
	vpermd	256(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 256(%rax)
	vpermd	288(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 288(%rax)
	vpermd	320(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 320(%rax)
	vpermd	352(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rax)
	vpermd	384(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 384(%rax)
	vpermd	416(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 416(%rax)
	vpermd	448(%r9), %ymm0, %ymm2
	vpsllvd	%ymm1, %ymm2, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vmovdqu	%ymm2, 448(%rax)
	vpermd	480(%r9), %ymm0, %ymm0
	vpsllvd	%ymm1, %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rax)
	vmovdqu	352(%rdx), %ymm0
	vpand	(%r8), %ymm0, %ymm11
	vpand	32(%r8), %ymm0, %ymm10
	vpand	64(%r8), %ymm0, %ymm9
	vpand	96(%r8), %ymm0, %ymm8
	vpand	128(%r8), %ymm0, %ymm7
	vpand	160(%r8), %ymm0, %ymm6
	vpand	192(%r8), %ymm0, %ymm5
	vpand	224(%r8), %ymm0, %ymm4
	vpand	256(%r8), %ymm0, %ymm3
	vpand	288(%r8), %ymm0, %ymm2
	vpand	320(%r8), %ymm0, %ymm1
	vpand	352(%r8), %ymm0, %ymm13
	vmovdqu	320(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	320(%r8), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%r8), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%r8), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	288(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%r8), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%r8), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%r8), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	256(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm1
	vpxor	%ymm14, %ymm1, %ymm1
	vpand	320(%r8), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%r8), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%r8), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	224(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%r8), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%r8), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%r8), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	192(%rdx), %ymm12
	vpand	352(%r8), %ymm12, %ymm0
	vpxor	%ymm14, %ymm0, %ymm0
	vpand	320(%r8), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%r8), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%r8), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%r8), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%r8), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%r8), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%r8), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%r8), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%r8), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%r8), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%r8), %ymm12, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	352(%r8), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	320(%r8), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	288(%r8), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	256(%r8), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	224(%r8), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	192(%r8), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	160(%r8), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	128(%r8), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	96(%r8), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpand	32(%r8), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	(%r8), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	352(%r8), %ymm12, %ymm0
	vpxor	%ymm2, %ymm0, %ymm0
	vpand	320(%r8), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%r8), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%r8), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%r8), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%r8), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%r8), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%r8), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%r8), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%r8), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%r8), %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	352(%r8), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%r8), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%r8), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%r8), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%r8), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%r8), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%r8), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%r8), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%r8), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%r8), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%r8), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%r8), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	64(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%r8), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%r8), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%r8), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%r8), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%r8), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%r8), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%r8), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpand	96(%r8), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%r8), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%r8), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	320(%r8), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%r8), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%r8), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	352(%r8), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%r8), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%r8), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%r8), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%r8), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%r8), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%r8), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%r8), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%r8), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%r8), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%r8), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%r8), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	%ymm14, (%rdi)
	vmovdqu	%ymm12, 32(%rdi)
	vmovdqu	%ymm11, 64(%rdi)
	vmovdqu	%ymm10, 96(%rdi)
	vmovdqu	%ymm9, 128(%rdi)
	vmovdqu	%ymm8, 160(%rdi)
	vmovdqu	%ymm7, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm5, 256(%rdi)
	vmovdqu	%ymm4, 288(%rdi)
	vmovdqu	%ymm3, 320(%rdi)
	vmovdqu	%ymm2, 352(%rdi)
	movq	%rsp, %r9
	vmovdqu	352(%r9), %ymm0
	vpand	(%rsi), %ymm0, %ymm11
	vpand	32(%rsi), %ymm0, %ymm10
	vpand	64(%rsi), %ymm0, %ymm9
	vpand	96(%rsi), %ymm0, %ymm8
	vpand	128(%rsi), %ymm0, %ymm7
	vpand	160(%rsi), %ymm0, %ymm6
	vpand	192(%rsi), %ymm0, %ymm5
	vpand	224(%rsi), %ymm0, %ymm4
	vpand	256(%rsi), %ymm0, %ymm3
	vpand	288(%rsi), %ymm0, %ymm2
	vpand	320(%rsi), %ymm0, %ymm1
	vpand	352(%rsi), %ymm0, %ymm13
	vmovdqu	320(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	288(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rsi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	256(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	%ymm14, %ymm1, %ymm1
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	224(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rsi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	192(%r9), %ymm12
	vpand	352(%rsi), %ymm12, %ymm0
	vpxor	%ymm14, %ymm0, %ymm0
	vpand	320(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm12, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vmovdqu	160(%r9), %ymm12
	vpand	352(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	320(%rsi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	288(%rsi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	256(%rsi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	224(%rsi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	192(%rsi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	160(%rsi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	128(%rsi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	96(%rsi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpand	32(%rsi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	128(%r9), %ymm12
	vpand	352(%rsi), %ymm12, %ymm0
	vpxor	%ymm2, %ymm0, %ymm0
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm14
	vmovdqu	96(%r9), %ymm12
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	64(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%rsi), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%rsi), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%rsi), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpand	96(%rsi), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	320(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	(%r9), %ymm0
	vpand	352(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm2, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	movq	%rsp, %r9
	vpxor	%ymm0, %ymm0, %ymm0
	vpor	(%r9), %ymm0, %ymm0
	vpor	32(%r9), %ymm0, %ymm0
	vpor	64(%r9), %ymm0, %ymm0
	vpor	96(%r9), %ymm0, %ymm0
	vpor	128(%r9), %ymm0, %ymm0
	vpor	160(%r9), %ymm0, %ymm0
	vpor	192(%r9), %ymm0, %ymm0
	vpor	224(%r9), %ymm0, %ymm0
	vpor	256(%r9), %ymm0, %ymm0
	vpor	288(%r9), %ymm0, %ymm0
	vpor	320(%r9), %ymm0, %ymm0
	vpor	352(%r9), %ymm0, %ymm0
	movl	(%rcx), %eax
	movq	$0, %rdi
	movq	$1, %r9
	vptest	%ymm0, %ymm0
	cmovne	%r9, %rdi
	movl	$0, %r9d
	movl	$-1, %r10d
	cmpq	$0, %rdi
	cmove	%r9d, %r10d
	cmpl	$0, %eax
	cmovl	%r9d, %r10d
	movl	%eax, %edi
	notl	%edi
	incl	%eax
	cmpl	$0, %r10d
	cmovne	%edi, %eax
	movl	%r10d, 512(%rsp)
	vpbroadcastd	512(%rsp), %ymm0
	movl	%eax, (%rcx)
	vmovdqu	(%rsi), %ymm1
	vpxor	(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rsi)
	vmovdqu	32(%rsi), %ymm1
	vpxor	32(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rsi)
	vmovdqu	64(%rsi), %ymm1
	vpxor	64(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rsi)
	vmovdqu	96(%rsi), %ymm1
	vpxor	96(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rsi)
	vmovdqu	128(%rsi), %ymm1
	vpxor	128(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rsi)
	vmovdqu	160(%rsi), %ymm1
	vpxor	160(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rsi)
	vmovdqu	192(%rsi), %ymm1
	vpxor	192(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rsi)
	vmovdqu	224(%rsi), %ymm1
	vpxor	224(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rsi)
	vmovdqu	256(%rsi), %ymm1
	vpxor	256(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rsi)
	vmovdqu	288(%rsi), %ymm1
	vpxor	288(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rsi)
	vmovdqu	320(%rsi), %ymm1
	vpxor	320(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rsi)
	vmovdqu	352(%rsi), %ymm1
	vpxor	352(%r8), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rsi)
	movq	%rsp, %rsi
	vmovdqu	(%rdx), %ymm1
	vpxor	(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdx)
	vmovdqu	32(%rdx), %ymm1
	vpxor	32(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdx)
	vmovdqu	64(%rdx), %ymm1
	vpxor	64(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdx)
	vmovdqu	96(%rdx), %ymm1
	vpxor	96(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdx)
	vmovdqu	128(%rdx), %ymm1
	vpxor	128(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdx)
	vmovdqu	160(%rdx), %ymm1
	vpxor	160(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdx)
	vmovdqu	192(%rdx), %ymm1
	vpxor	192(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdx)
	vmovdqu	224(%rdx), %ymm1
	vpxor	224(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdx)
	vmovdqu	256(%rdx), %ymm1
	vpxor	256(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdx)
	vmovdqu	288(%rdx), %ymm1
	vpxor	288(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdx)
	vmovdqu	320(%rdx), %ymm1
	vpxor	320(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdx)
	vmovdqu	352(%rdx), %ymm1
	vpxor	352(%rsi), %ymm1, %ymm5
	vpand	%ymm0, %ymm5, %ymm5
	vpxor	%ymm5, %ymm1, %ymm0
	vmovdqu	%ymm0, 352(%rdx)
	movq	%r11, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$544, %rsp
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	gf2m_transposed_butterfly_12, %function
gf2m_transposed_butterfly_12:
	lfence
	movq	$0, %rax
	vmovdqu	(%rsi), %ymm0
	vpxor	(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsi), %ymm0
	vpxor	32(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsi), %ymm0
	vpxor	64(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsi), %ymm0
	vpxor	96(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsi), %ymm0
	vpxor	128(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsi), %ymm0
	vpxor	160(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsi), %ymm0
	vpxor	192(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsi), %ymm0
	vpxor	224(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsi), %ymm0
	vpxor	256(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsi), %ymm0
	vpxor	288(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rsi), %ymm0
	vpxor	320(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rsi), %ymm0
	vpxor	352(%rdi), %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	352(%rdx), %ymm0
	vpand	(%rdi), %ymm0, %ymm11
	vpand	32(%rdi), %ymm0, %ymm10
	vpand	64(%rdi), %ymm0, %ymm9
	vpand	96(%rdi), %ymm0, %ymm8
	vpand	128(%rdi), %ymm0, %ymm7
	vpand	160(%rdi), %ymm0, %ymm6
	vpand	192(%rdi), %ymm0, %ymm5
	vpand	224(%rdi), %ymm0, %ymm4
	vpand	256(%rdi), %ymm0, %ymm3
	vpand	288(%rdi), %ymm0, %ymm2
	vpand	320(%rdi), %ymm0, %ymm1
	vpand	352(%rdi), %ymm0, %ymm13
	vmovdqu	320(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	320(%rdi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rdi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rdi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	288(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rdi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rdi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rdi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	256(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm1
	vpxor	%ymm14, %ymm1, %ymm1
	vpand	320(%rdi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rdi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rdi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	224(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rdi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rdi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rdi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	192(%rdx), %ymm12
	vpand	352(%rdi), %ymm12, %ymm0
	vpxor	%ymm14, %ymm0, %ymm0
	vpand	320(%rdi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdi), %ymm12, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	352(%rdi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	320(%rdi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	288(%rdi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	256(%rdi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	224(%rdi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	192(%rdi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	160(%rdi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	128(%rdi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	96(%rdi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpand	32(%rdi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	352(%rdi), %ymm12, %ymm0
	vpxor	%ymm2, %ymm0, %ymm0
	vpand	320(%rdi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rdi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	352(%rdi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rdi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rdi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rdi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	64(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%rdi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%rdi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%rdi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%rdi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%rdi), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%rdi), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%rdi), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpand	96(%rdi), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdi), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%rdi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	320(%rdi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rdi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	352(%rdi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rdi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rdi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vpxor	(%rsi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rsi)
	vpxor	32(%rsi), %ymm12, %ymm0
	vmovdqu	%ymm0, 32(%rsi)
	vpxor	64(%rsi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rsi)
	vpxor	96(%rsi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rsi)
	vpxor	128(%rsi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rsi)
	vpxor	160(%rsi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rsi)
	vpxor	192(%rsi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rsi)
	vpxor	224(%rsi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rsi)
	vpxor	256(%rsi), %ymm5, %ymm0
	vmovdqu	%ymm0, 256(%rsi)
	vpxor	288(%rsi), %ymm4, %ymm0
	vmovdqu	%ymm0, 288(%rsi)
	vpxor	320(%rsi), %ymm3, %ymm0
	vmovdqu	%ymm0, 320(%rsi)
	vpxor	352(%rsi), %ymm2, %ymm0
	vmovdqu	%ymm0, 352(%rsi)
	ret
	.type	gf2m_butterfly_12, %function
gf2m_butterfly_12:
	lfence
	movq	$0, %rax
	vmovdqu	352(%rdx), %ymm0
	vpand	(%rsi), %ymm0, %ymm11
	vpand	32(%rsi), %ymm0, %ymm10
	vpand	64(%rsi), %ymm0, %ymm9
	vpand	96(%rsi), %ymm0, %ymm8
	vpand	128(%rsi), %ymm0, %ymm7
	vpand	160(%rsi), %ymm0, %ymm6
	vpand	192(%rsi), %ymm0, %ymm5
	vpand	224(%rsi), %ymm0, %ymm4
	vpand	256(%rsi), %ymm0, %ymm3
	vpand	288(%rsi), %ymm0, %ymm2
	vpand	320(%rsi), %ymm0, %ymm1
	vpand	352(%rsi), %ymm0, %ymm13
	vmovdqu	320(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	288(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rsi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	256(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	%ymm14, %ymm1, %ymm1
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	224(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rsi), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	192(%rdx), %ymm12
	vpand	352(%rsi), %ymm12, %ymm0
	vpxor	%ymm14, %ymm0, %ymm0
	vpand	320(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rsi), %ymm12, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vmovdqu	160(%rdx), %ymm12
	vpand	352(%rsi), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	320(%rsi), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	288(%rsi), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	256(%rsi), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	224(%rsi), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	192(%rsi), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	160(%rsi), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	128(%rsi), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	96(%rsi), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpand	32(%rsi), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	128(%rdx), %ymm12
	vpand	352(%rsi), %ymm12, %ymm0
	vpxor	%ymm2, %ymm0, %ymm0
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm14
	vmovdqu	96(%rdx), %ymm12
	vpand	352(%rsi), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rsi), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rsi), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rsi), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rsi), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rsi), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rsi), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rsi), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rsi), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rsi), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rsi), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rsi), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	64(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%rsi), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%rsi), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%rsi), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%rsi), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%rsi), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%rsi), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%rsi), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpand	96(%rsi), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	320(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	(%rdx), %ymm0
	vpand	352(%rsi), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rsi), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rsi), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rsi), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rsi), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rsi), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rsi), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rsi), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rsi), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rsi), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rsi), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rsi), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm2, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	(%rdi), %ymm0
	vpxor	(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, (%rsi)
	vmovdqu	32(%rdi), %ymm0
	vpxor	32(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rsi)
	vmovdqu	64(%rdi), %ymm0
	vpxor	64(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rsi)
	vmovdqu	96(%rdi), %ymm0
	vpxor	96(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rsi)
	vmovdqu	128(%rdi), %ymm0
	vpxor	128(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rsi)
	vmovdqu	160(%rdi), %ymm0
	vpxor	160(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rsi)
	vmovdqu	192(%rdi), %ymm0
	vpxor	192(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rsi)
	vmovdqu	224(%rdi), %ymm0
	vpxor	224(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rsi)
	vmovdqu	256(%rdi), %ymm0
	vpxor	256(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rsi)
	vmovdqu	288(%rdi), %ymm0
	vpxor	288(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rsi)
	vmovdqu	320(%rdi), %ymm0
	vpxor	320(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rsi)
	vmovdqu	352(%rdi), %ymm0
	vpxor	352(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rsi)
	ret
	.type	gf2m_multiply_add_12, %function
gf2m_multiply_add_12:
	lfence
	movq	$0, %rax
	vmovdqu	352(%rsi), %ymm0
	vpand	(%rdx), %ymm0, %ymm11
	vpand	32(%rdx), %ymm0, %ymm10
	vpand	64(%rdx), %ymm0, %ymm9
	vpand	96(%rdx), %ymm0, %ymm8
	vpand	128(%rdx), %ymm0, %ymm7
	vpand	160(%rdx), %ymm0, %ymm6
	vpand	192(%rdx), %ymm0, %ymm5
	vpand	224(%rdx), %ymm0, %ymm4
	vpand	256(%rdx), %ymm0, %ymm3
	vpand	288(%rdx), %ymm0, %ymm2
	vpand	320(%rdx), %ymm0, %ymm1
	vpand	352(%rdx), %ymm0, %ymm13
	vmovdqu	320(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm12
	vpxor	%ymm1, %ymm12, %ymm1
	vpand	320(%rdx), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rdx), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rdx), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	288(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rdx), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rdx), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	256(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm1
	vpxor	%ymm14, %ymm1, %ymm1
	vpand	320(%rdx), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	288(%rdx), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	256(%rdx), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm12
	vpand	224(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm13, %ymm0, %ymm11
	vmovdqu	224(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm13
	vpxor	%ymm2, %ymm13, %ymm13
	vpand	320(%rdx), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm14
	vpand	288(%rdx), %ymm0, %ymm2
	vpxor	%ymm12, %ymm2, %ymm2
	vpand	256(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm1, %ymm8, %ymm8
	vpand	64(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm11
	vmovdqu	192(%rsi), %ymm12
	vpand	352(%rdx), %ymm12, %ymm0
	vpxor	%ymm14, %ymm0, %ymm0
	vpand	320(%rdx), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	288(%rdx), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	256(%rdx), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	224(%rdx), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	192(%rdx), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	160(%rdx), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	128(%rdx), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	96(%rdx), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	%ymm13, %ymm8, %ymm8
	vpand	64(%rdx), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	32(%rdx), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	(%rdx), %ymm12, %ymm11
	vpxor	%ymm13, %ymm11, %ymm11
	vmovdqu	160(%rsi), %ymm12
	vpand	352(%rdx), %ymm12, %ymm13
	vpxor	%ymm1, %ymm13, %ymm1
	vpand	320(%rdx), %ymm12, %ymm13
	vpxor	%ymm2, %ymm13, %ymm2
	vpand	288(%rdx), %ymm12, %ymm13
	vpxor	%ymm3, %ymm13, %ymm3
	vpand	256(%rdx), %ymm12, %ymm13
	vpxor	%ymm4, %ymm13, %ymm4
	vpand	224(%rdx), %ymm12, %ymm13
	vpxor	%ymm5, %ymm13, %ymm5
	vpand	192(%rdx), %ymm12, %ymm13
	vpxor	%ymm6, %ymm13, %ymm6
	vpand	160(%rdx), %ymm12, %ymm13
	vpxor	%ymm7, %ymm13, %ymm7
	vpand	128(%rdx), %ymm12, %ymm13
	vpxor	%ymm8, %ymm13, %ymm8
	vpand	96(%rdx), %ymm12, %ymm13
	vpxor	%ymm9, %ymm13, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdx), %ymm12, %ymm13
	vpxor	%ymm10, %ymm13, %ymm10
	vpand	32(%rdx), %ymm12, %ymm13
	vpxor	%ymm11, %ymm13, %ymm11
	vpand	(%rdx), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	128(%rsi), %ymm12
	vpand	352(%rdx), %ymm12, %ymm0
	vpxor	%ymm2, %ymm0, %ymm0
	vpand	320(%rdx), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdx), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdx), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdx), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdx), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdx), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdx), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rdx), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm1, %ymm9, %ymm9
	vpand	64(%rdx), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdx), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rdx), %ymm12, %ymm12
	vpxor	%ymm1, %ymm12, %ymm14
	vmovdqu	96(%rsi), %ymm12
	vpand	352(%rdx), %ymm12, %ymm1
	vpxor	%ymm2, %ymm1, %ymm1
	vpand	320(%rdx), %ymm12, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	288(%rdx), %ymm12, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	256(%rdx), %ymm12, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	224(%rdx), %ymm12, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	192(%rdx), %ymm12, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	160(%rdx), %ymm12, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	128(%rdx), %ymm12, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	96(%rdx), %ymm12, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpxor	%ymm0, %ymm9, %ymm9
	vpand	64(%rdx), %ymm12, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpand	32(%rdx), %ymm12, %ymm11
	vpxor	%ymm14, %ymm11, %ymm11
	vpand	(%rdx), %ymm12, %ymm12
	vpxor	%ymm0, %ymm12, %ymm14
	vmovdqu	64(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm12
	vpxor	%ymm2, %ymm12, %ymm2
	vpand	320(%rdx), %ymm0, %ymm12
	vpxor	%ymm3, %ymm12, %ymm3
	vpand	288(%rdx), %ymm0, %ymm12
	vpxor	%ymm4, %ymm12, %ymm4
	vpand	256(%rdx), %ymm0, %ymm12
	vpxor	%ymm5, %ymm12, %ymm5
	vpand	224(%rdx), %ymm0, %ymm12
	vpxor	%ymm6, %ymm12, %ymm6
	vpand	192(%rdx), %ymm0, %ymm12
	vpxor	%ymm7, %ymm12, %ymm7
	vpand	160(%rdx), %ymm0, %ymm12
	vpxor	%ymm8, %ymm12, %ymm8
	vpand	128(%rdx), %ymm0, %ymm12
	vpxor	%ymm9, %ymm12, %ymm9
	vpand	96(%rdx), %ymm0, %ymm12
	vpxor	%ymm10, %ymm12, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm12
	vpxor	%ymm11, %ymm12, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vmovdqu	32(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm1
	vpxor	%ymm3, %ymm1, %ymm1
	vpand	320(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm2, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm2, %ymm0, %ymm14
	vmovdqu	(%rsi), %ymm0
	vpand	352(%rdx), %ymm0, %ymm2
	vpxor	%ymm3, %ymm2, %ymm2
	vpand	320(%rdx), %ymm0, %ymm3
	vpxor	%ymm4, %ymm3, %ymm3
	vpand	288(%rdx), %ymm0, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpand	256(%rdx), %ymm0, %ymm5
	vpxor	%ymm6, %ymm5, %ymm5
	vpand	224(%rdx), %ymm0, %ymm6
	vpxor	%ymm7, %ymm6, %ymm6
	vpand	192(%rdx), %ymm0, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpand	160(%rdx), %ymm0, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	128(%rdx), %ymm0, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpand	96(%rdx), %ymm0, %ymm10
	vpxor	%ymm11, %ymm10, %ymm10
	vpxor	%ymm1, %ymm10, %ymm10
	vpand	64(%rdx), %ymm0, %ymm11
	vpxor	%ymm12, %ymm11, %ymm11
	vpand	32(%rdx), %ymm0, %ymm12
	vpxor	%ymm14, %ymm12, %ymm12
	vpand	(%rdx), %ymm0, %ymm0
	vpxor	%ymm1, %ymm0, %ymm14
	vpxor	(%rdi), %ymm14, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpxor	32(%rdi), %ymm12, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpxor	64(%rdi), %ymm11, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpxor	96(%rdi), %ymm10, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpxor	128(%rdi), %ymm9, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpxor	160(%rdi), %ymm8, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpxor	192(%rdi), %ymm7, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpxor	224(%rdi), %ymm6, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpxor	256(%rdi), %ymm5, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpxor	288(%rdi), %ymm4, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpxor	320(%rdi), %ymm3, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpxor	352(%rdi), %ymm2, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$FIRST_LANES:
	.byte	  0,   0,   0,   0,  32,   0,   0,   0,  64,   0,   0,   0,  96,   0,   0,   0
	.byte	128,   0,   0,   0, 160,   0,   0,   0, 192,   0,   0,   0, 224,   0,   0,   0
G$CELL_NUMBERS:
	.byte	  0,   0,   0,   0,   1,   0,   0,   0,   2,   0,   0,   0,   3,   0,   0,   0
	.byte	  4,   0,   0,   0,   5,   0,   0,   0,   6,   0,   0,   0,   7,   0,   0,   0
G$ROW_LENGTH:
	.byte	  0,   1,   0,   0
G$ONE:
	.byte	  1,   0,   0,   0
G$LAST_BIT:
	.byte	 31,   0,   0,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
