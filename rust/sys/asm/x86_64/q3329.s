	.att_syntax
	.text
	.p2align	5
	.global	q3329_sample_vartime
	.global	q3329_add_noise_3
	.global	q3329_add_noise_2
	.global	q3329_add_decompressed_11
	.global	q3329_add_decompressed_10
	.global	q3329_add_decompressed_5
	.global	q3329_add_decompressed_4
	.global	q3329_add_decompressed_1
	.global	q3329_compress_11
	.global	q3329_compress_10
	.global	q3329_compress_5
	.global	q3329_compress_4
	.global	q3329_compress_1
	.global	q3329_decode
	.global	q3329_encode
	.global	q3329_add_product_4
	.global	q3329_add_product_3
	.global	q3329_add_product_2
	.global	q3329_inverse_ntt
	.global	q3329_ntt
	.global	q3329_subtract
	.type	q3329_sample_vartime, %function
q3329_sample_vartime:
	lfence
	movq	$0, %rax
	leaq	glob_data + 9072(%rip), %rcx
	movq	$0, %rdx
	movq	$0, %r8
	jmp 	Lq3329_sample_vartime$1
Lq3329_sample_vartime$2:
	movq	$-1, %r9
	cmovnbe	%r9, %rax
	vmovdqu	(%rsi,%r8), %xmm0
	vpshufb	glob_data + 9056(%rip), %xmm0, %xmm0
	vpsrlw	$4, %xmm0, %xmm1
	vpblendw	$170, %xmm1, %xmm0, %xmm0
	vpand	glob_data + 9040(%rip), %xmm0, %xmm0
	vmovdqu	glob_data + 9024(%rip), %xmm1
	vpcmpgtw	%xmm0, %xmm1, %xmm1
	vpacksswb	%xmm1, %xmm1, %xmm1
	vpmovmskb	%xmm1, %r9d
	andq	$255, %r9
	orq 	%rax, %r9
	popcnt	%r9, %r10
	shlq	$4, %r9
	vpshufb	(%rcx,%r9), %xmm0, %xmm0
	movq	$256, %r9
	cmpq	$256, %rdx
	cmovnbe	%r9, %rdx
	vmovdqu	%xmm0, (%rdi,%rdx,2)
	addq	%r10, %rdx
	addq	$12, %r8
Lq3329_sample_vartime$1:
	cmpq	$492, %r8
	jbe 	Lq3329_sample_vartime$2
	movq	$256, %r9
	cmpq	$256, %rdx
	cmovnbe	%r9, %rdx
	movq	%rdx, %rax
	ret
	.type	q3329_add_noise_3, %function
q3329_add_noise_3:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 192(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 6(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	movq	%rsp, %rax
	vbroadcasti128	12(%rax), %ymm0
	vinserti128	$1, 18(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	24(%rax), %ymm0
	vinserti128	$1, 30(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	36(%rax), %ymm0
	vinserti128	$1, 42(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	48(%rax), %ymm0
	vinserti128	$1, 54(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	60(%rax), %ymm0
	vinserti128	$1, 66(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	72(%rax), %ymm0
	vinserti128	$1, 78(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	84(%rax), %ymm0
	vinserti128	$1, 90(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	96(%rax), %ymm0
	vinserti128	$1, 102(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	108(%rax), %ymm0
	vinserti128	$1, 114(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	120(%rax), %ymm0
	vinserti128	$1, 126(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	132(%rax), %ymm0
	vinserti128	$1, 138(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	144(%rax), %ymm0
	vinserti128	$1, 150(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	156(%rax), %ymm0
	vinserti128	$1, 162(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	168(%rax), %ymm0
	vinserti128	$1, 174(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	movq	%rsp, %rax
	vbroadcasti128	180(%rax), %ymm0
	vinserti128	$1, 186(%rax), %ymm0, %ymm0
	vpsrlq	$24, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 704(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 672(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vpsrlw	$2, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$3, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_noise_2, %function
q3329_add_noise_2:
	lfence
	movq	$0, %r9
	vpmovzxbd	(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vpmovzxbd	8(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vpmovzxbd	16(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpmovzxbd	24(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpmovzxbd	32(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpmovzxbd	40(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vpmovzxbd	48(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vpmovzxbd	56(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpmovzxbd	64(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpmovzxbd	72(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vpmovzxbd	80(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpmovzxbd	88(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpmovzxbd	96(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vpmovzxbd	104(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vpmovzxbd	112(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vpmovzxbd	120(%rsi), %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 544(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm2
	vpsrlw	$1, %ymm0, %ymm3
	vpand	%ymm1, %ymm3, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm2
	vmovdqu	glob_data + 640(%rip), %ymm1
	vpand	%ymm1, %ymm2, %ymm0
	vpsrlw	$2, %ymm2, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	q3329_add_decompressed_11, %function
q3329_add_decompressed_11:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	%ymm0, 192(%rsp)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	%ymm0, 256(%rsp)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	%ymm0, 288(%rsp)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 11(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vbroadcasti128	22(%rax), %ymm0
	vinserti128	$1, 33(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vbroadcasti128	44(%rax), %ymm0
	vinserti128	$1, 55(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vbroadcasti128	66(%rax), %ymm0
	vinserti128	$1, 77(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vbroadcasti128	88(%rax), %ymm0
	vinserti128	$1, 99(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vbroadcasti128	110(%rax), %ymm0
	vinserti128	$1, 121(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vbroadcasti128	132(%rax), %ymm0
	vinserti128	$1, 143(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vbroadcasti128	154(%rax), %ymm0
	vinserti128	$1, 165(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vbroadcasti128	176(%rax), %ymm0
	vinserti128	$1, 187(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vbroadcasti128	198(%rax), %ymm0
	vinserti128	$1, 209(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vbroadcasti128	220(%rax), %ymm0
	vinserti128	$1, 231(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vbroadcasti128	242(%rax), %ymm0
	vinserti128	$1, 253(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vbroadcasti128	264(%rax), %ymm0
	vinserti128	$1, 275(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vbroadcasti128	286(%rax), %ymm0
	vinserti128	$1, 297(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vbroadcasti128	308(%rax), %ymm0
	vinserti128	$1, 319(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vbroadcasti128	330(%rax), %ymm0
	vinserti128	$1, 341(%rax), %ymm0, %ymm0
	vpsrlq	$44, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 512(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$5, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_decompressed_10, %function
q3329_add_decompressed_10:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	%ymm0, 192(%rsp)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	%ymm0, 256(%rsp)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	%ymm0, 288(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 10(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vbroadcasti128	20(%rax), %ymm0
	vinserti128	$1, 30(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vbroadcasti128	40(%rax), %ymm0
	vinserti128	$1, 50(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vbroadcasti128	60(%rax), %ymm0
	vinserti128	$1, 70(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vbroadcasti128	80(%rax), %ymm0
	vinserti128	$1, 90(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vbroadcasti128	100(%rax), %ymm0
	vinserti128	$1, 110(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vbroadcasti128	120(%rax), %ymm0
	vinserti128	$1, 130(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vbroadcasti128	140(%rax), %ymm0
	vinserti128	$1, 150(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vbroadcasti128	160(%rax), %ymm0
	vinserti128	$1, 170(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vbroadcasti128	180(%rax), %ymm0
	vinserti128	$1, 190(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vbroadcasti128	200(%rax), %ymm0
	vinserti128	$1, 210(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vbroadcasti128	220(%rax), %ymm0
	vinserti128	$1, 230(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vbroadcasti128	240(%rax), %ymm0
	vinserti128	$1, 250(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vbroadcasti128	260(%rax), %ymm0
	vinserti128	$1, 270(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vbroadcasti128	280(%rax), %ymm0
	vinserti128	$1, 290(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vbroadcasti128	300(%rax), %ymm0
	vinserti128	$1, 310(%rax), %ymm0, %ymm0
	vpsrlq	$40, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$24, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$12, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$6, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 416(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$6, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_decompressed_5, %function
q3329_add_decompressed_5:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 5(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vbroadcasti128	10(%rax), %ymm0
	vinserti128	$1, 15(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vbroadcasti128	20(%rax), %ymm0
	vinserti128	$1, 25(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vbroadcasti128	30(%rax), %ymm0
	vinserti128	$1, 35(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vbroadcasti128	40(%rax), %ymm0
	vinserti128	$1, 45(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vbroadcasti128	50(%rax), %ymm0
	vinserti128	$1, 55(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vbroadcasti128	60(%rax), %ymm0
	vinserti128	$1, 65(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vbroadcasti128	70(%rax), %ymm0
	vinserti128	$1, 75(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vbroadcasti128	80(%rax), %ymm0
	vinserti128	$1, 85(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vbroadcasti128	90(%rax), %ymm0
	vinserti128	$1, 95(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vbroadcasti128	100(%rax), %ymm0
	vinserti128	$1, 105(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vbroadcasti128	110(%rax), %ymm0
	vinserti128	$1, 115(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vbroadcasti128	120(%rax), %ymm0
	vinserti128	$1, 125(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vbroadcasti128	130(%rax), %ymm0
	vinserti128	$1, 135(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vbroadcasti128	140(%rax), %ymm0
	vinserti128	$1, 145(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$11, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vbroadcasti128	150(%rax), %ymm0
	vinserti128	$1, 155(%rax), %ymm0, %ymm0
	vpsrlq	$20, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 384(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm0
	vpsllw	$11, %ymm0, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_decompressed_4, %function
q3329_add_decompressed_4:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 4(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vbroadcasti128	8(%rax), %ymm0
	vinserti128	$1, 12(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vbroadcasti128	16(%rax), %ymm0
	vinserti128	$1, 20(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vbroadcasti128	24(%rax), %ymm0
	vinserti128	$1, 28(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vbroadcasti128	32(%rax), %ymm0
	vinserti128	$1, 36(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vbroadcasti128	40(%rax), %ymm0
	vinserti128	$1, 44(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vbroadcasti128	48(%rax), %ymm0
	vinserti128	$1, 52(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vbroadcasti128	56(%rax), %ymm0
	vinserti128	$1, 60(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vbroadcasti128	64(%rax), %ymm0
	vinserti128	$1, 68(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vbroadcasti128	72(%rax), %ymm0
	vinserti128	$1, 76(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vbroadcasti128	80(%rax), %ymm0
	vinserti128	$1, 84(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vbroadcasti128	88(%rax), %ymm0
	vinserti128	$1, 92(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vbroadcasti128	96(%rax), %ymm0
	vinserti128	$1, 100(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vbroadcasti128	104(%rax), %ymm0
	vinserti128	$1, 108(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vbroadcasti128	112(%rax), %ymm0
	vinserti128	$1, 116(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vbroadcasti128	120(%rax), %ymm0
	vinserti128	$1, 124(%rax), %ymm0, %ymm0
	vpsrlq	$16, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 576(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$12, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_decompressed_1, %function
q3329_add_decompressed_1:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm0
	vinserti128	$1, 1(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vbroadcasti128	2(%rax), %ymm0
	vinserti128	$1, 3(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vbroadcasti128	4(%rax), %ymm0
	vinserti128	$1, 5(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vbroadcasti128	6(%rax), %ymm0
	vinserti128	$1, 7(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vbroadcasti128	8(%rax), %ymm0
	vinserti128	$1, 9(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vbroadcasti128	10(%rax), %ymm0
	vinserti128	$1, 11(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vbroadcasti128	12(%rax), %ymm0
	vinserti128	$1, 13(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vbroadcasti128	14(%rax), %ymm0
	vinserti128	$1, 15(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vbroadcasti128	16(%rax), %ymm0
	vinserti128	$1, 17(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vbroadcasti128	18(%rax), %ymm0
	vinserti128	$1, 19(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vbroadcasti128	20(%rax), %ymm0
	vinserti128	$1, 21(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vbroadcasti128	22(%rax), %ymm0
	vinserti128	$1, 23(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vbroadcasti128	24(%rax), %ymm0
	vinserti128	$1, 25(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vbroadcasti128	26(%rax), %ymm0
	vinserti128	$1, 27(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vbroadcasti128	28(%rax), %ymm0
	vinserti128	$1, 29(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vbroadcasti128	30(%rax), %ymm0
	vinserti128	$1, 31(%rax), %ymm0, %ymm0
	vpsrlq	$4, %ymm0, %ymm1
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$60, %ymm2, %ymm2
	vpor	%ymm1, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vpsllq	$30, %ymm0, %ymm2
	vpblendd	$170, %ymm2, %ymm0, %ymm0
	vpslld	$15, %ymm0, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpand	%ymm1, %ymm0, %ymm1
	vpsllw	$15, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm0
	vpmulhuw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm1
	vpsrlw	$1, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddw	%ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_compress_11, %function
q3329_compress_11:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 11(%rax)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 22(%rax)
	vextracti128	$1, %ymm0, 33(%rax)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 44(%rax)
	vextracti128	$1, %ymm0, 55(%rax)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 66(%rax)
	vextracti128	$1, %ymm0, 77(%rax)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 88(%rax)
	vextracti128	$1, %ymm0, 99(%rax)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 110(%rax)
	vextracti128	$1, %ymm0, 121(%rax)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 132(%rax)
	vextracti128	$1, %ymm0, 143(%rax)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 154(%rax)
	vextracti128	$1, %ymm0, 165(%rax)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 176(%rax)
	vextracti128	$1, %ymm0, 187(%rax)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 198(%rax)
	vextracti128	$1, %ymm0, 209(%rax)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 220(%rax)
	vextracti128	$1, %ymm0, 231(%rax)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 242(%rax)
	vextracti128	$1, %ymm0, 253(%rax)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 264(%rax)
	vextracti128	$1, %ymm0, 275(%rax)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 286(%rax)
	vextracti128	$1, %ymm0, 297(%rax)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 308(%rax)
	vextracti128	$1, %ymm0, 319(%rax)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	glob_data + 352(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$11, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 512(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$11, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$22, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$44, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$20, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 330(%rax)
	vextracti128	$1, %ymm0, 341(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_compress_10, %function
q3329_compress_10:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 10(%rax)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 20(%rax)
	vextracti128	$1, %ymm0, 30(%rax)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 40(%rax)
	vextracti128	$1, %ymm0, 50(%rax)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 60(%rax)
	vextracti128	$1, %ymm0, 70(%rax)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 80(%rax)
	vextracti128	$1, %ymm0, 90(%rax)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 100(%rax)
	vextracti128	$1, %ymm0, 110(%rax)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 120(%rax)
	vextracti128	$1, %ymm0, 130(%rax)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 140(%rax)
	vextracti128	$1, %ymm0, 150(%rax)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 160(%rax)
	vextracti128	$1, %ymm0, 170(%rax)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 180(%rax)
	vextracti128	$1, %ymm0, 190(%rax)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 200(%rax)
	vextracti128	$1, %ymm0, 210(%rax)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 220(%rax)
	vextracti128	$1, %ymm0, 230(%rax)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 240(%rax)
	vextracti128	$1, %ymm0, 250(%rax)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 260(%rax)
	vextracti128	$1, %ymm0, 270(%rax)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 280(%rax)
	vextracti128	$1, %ymm0, 290(%rax)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	glob_data + 288(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$10, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 416(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$20, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$40, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$24, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 300(%rax)
	vextracti128	$1, %ymm0, 310(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_compress_5, %function
q3329_compress_5:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 5(%rax)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 10(%rax)
	vextracti128	$1, %ymm0, 15(%rax)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 20(%rax)
	vextracti128	$1, %ymm0, 25(%rax)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 30(%rax)
	vextracti128	$1, %ymm0, 35(%rax)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 40(%rax)
	vextracti128	$1, %ymm0, 45(%rax)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 50(%rax)
	vextracti128	$1, %ymm0, 55(%rax)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 60(%rax)
	vextracti128	$1, %ymm0, 65(%rax)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 70(%rax)
	vextracti128	$1, %ymm0, 75(%rax)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 80(%rax)
	vextracti128	$1, %ymm0, 85(%rax)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 90(%rax)
	vextracti128	$1, %ymm0, 95(%rax)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 100(%rax)
	vextracti128	$1, %ymm0, 105(%rax)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 110(%rax)
	vextracti128	$1, %ymm0, 115(%rax)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 120(%rax)
	vextracti128	$1, %ymm0, 125(%rax)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 130(%rax)
	vextracti128	$1, %ymm0, 135(%rax)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 140(%rax)
	vextracti128	$1, %ymm0, 145(%rax)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	glob_data + 256(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$5, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 384(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$5, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$10, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$20, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$44, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 150(%rax)
	vextracti128	$1, %ymm0, 155(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_compress_4, %function
q3329_compress_4:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 4(%rax)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 8(%rax)
	vextracti128	$1, %ymm0, 12(%rax)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 16(%rax)
	vextracti128	$1, %ymm0, 20(%rax)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 24(%rax)
	vextracti128	$1, %ymm0, 28(%rax)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 32(%rax)
	vextracti128	$1, %ymm0, 36(%rax)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 40(%rax)
	vextracti128	$1, %ymm0, 44(%rax)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 48(%rax)
	vextracti128	$1, %ymm0, 52(%rax)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 56(%rax)
	vextracti128	$1, %ymm0, 60(%rax)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 64(%rax)
	vextracti128	$1, %ymm0, 68(%rax)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 72(%rax)
	vextracti128	$1, %ymm0, 76(%rax)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 80(%rax)
	vextracti128	$1, %ymm0, 84(%rax)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 88(%rax)
	vextracti128	$1, %ymm0, 92(%rax)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 96(%rax)
	vextracti128	$1, %ymm0, 100(%rax)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 104(%rax)
	vextracti128	$1, %ymm0, 108(%rax)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$4, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm1
	vpsrlq	$48, %ymm2, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm0
	vmovdqu	%xmm0, 112(%rax)
	vextracti128	$1, %ymm0, 116(%rax)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	glob_data + 224(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 576(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm0
	vpsrld	$16, %ymm0, %ymm0
	vpsrld	$16, %ymm1, %ymm2
	vpslld	$4, %ymm2, %ymm2
	vpor	%ymm2, %ymm0, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$8, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$16, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$48, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 120(%rax)
	vextracti128	$1, %ymm0, 124(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_compress_1, %function
q3329_compress_1:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 1(%rax)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 2(%rax)
	vextracti128	$1, %ymm0, 3(%rax)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 4(%rax)
	vextracti128	$1, %ymm0, 5(%rax)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 6(%rax)
	vextracti128	$1, %ymm0, 7(%rax)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 8(%rax)
	vextracti128	$1, %ymm0, 9(%rax)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 10(%rax)
	vextracti128	$1, %ymm0, 11(%rax)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 12(%rax)
	vextracti128	$1, %ymm0, 13(%rax)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 14(%rax)
	vextracti128	$1, %ymm0, 15(%rax)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 16(%rax)
	vextracti128	$1, %ymm0, 17(%rax)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 18(%rax)
	vextracti128	$1, %ymm0, 19(%rax)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 20(%rax)
	vextracti128	$1, %ymm0, 21(%rax)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 22(%rax)
	vextracti128	$1, %ymm0, 23(%rax)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 24(%rax)
	vextracti128	$1, %ymm0, 25(%rax)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 26(%rax)
	vextracti128	$1, %ymm0, 27(%rax)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 28(%rax)
	vextracti128	$1, %ymm0, 29(%rax)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	glob_data + 192(%rip), %ymm1
	vpmulhuw	%ymm0, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpmullw	%ymm1, %ymm2, %ymm2
	vpsllw	$1, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 320(%rip), %ymm2
	vpsubw	%ymm0, %ymm2, %ymm2
	vpsrlw	$15, %ymm2, %ymm2
	vpaddw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$1, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$4, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$60, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 30(%rax)
	vextracti128	$1, %ymm0, 31(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_decode, %function
q3329_decode:
	movq	%rsp, %r10
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	vmovdqu	(%rsi), %ymm0
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	%ymm0, 192(%rsp)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	%ymm0, 256(%rsp)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	%ymm0, 288(%rsp)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	glob_data + 736(%rip), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	(%rax), %ymm1
	vinserti128	$1, 12(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, (%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	24(%rax), %ymm1
	vinserti128	$1, 36(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 32(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	48(%rax), %ymm1
	vinserti128	$1, 60(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 64(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	72(%rax), %ymm1
	vinserti128	$1, 84(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	96(%rax), %ymm1
	vinserti128	$1, 108(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 128(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	120(%rax), %ymm1
	vinserti128	$1, 132(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 160(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	144(%rax), %ymm1
	vinserti128	$1, 156(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 192(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	168(%rax), %ymm1
	vinserti128	$1, 180(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 224(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	192(%rax), %ymm1
	vinserti128	$1, 204(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 256(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	216(%rax), %ymm1
	vinserti128	$1, 228(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 288(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	240(%rax), %ymm1
	vinserti128	$1, 252(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 320(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	264(%rax), %ymm1
	vinserti128	$1, 276(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 352(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	288(%rax), %ymm1
	vinserti128	$1, 300(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 384(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	312(%rax), %ymm1
	vinserti128	$1, 324(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 416(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	336(%rax), %ymm1
	vinserti128	$1, 348(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 448(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	%rsp, %rax
	vbroadcasti128	360(%rax), %ymm1
	vinserti128	$1, 372(%rax), %ymm1, %ymm1
	vpsrlq	$48, %ymm1, %ymm2
	vpunpckhqdq	%ymm1, %ymm1, %ymm3
	vpsllq	$16, %ymm3, %ymm3
	vpor	%ymm2, %ymm3, %ymm2
	vpunpcklqdq	%ymm2, %ymm1, %ymm1
	vpsllq	$8, %ymm1, %ymm2
	vpblendd	$170, %ymm2, %ymm1, %ymm1
	vpslld	$4, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 160(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	vpxor	%ymm2, %ymm1, %ymm1
	vpor	%ymm1, %ymm0, %ymm0
	movq	$0, %rax
	movq	$1, %rcx
	vptest	%ymm0, %ymm0
	cmovne	%rcx, %rax
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_encode, %function
q3329_encode:
	movq	%rsp, %rdx
	leaq	-416(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, (%rax)
	vextracti128	$1, %ymm0, 12(%rax)
	movq	%rsp, %rax
	vmovdqu	32(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 24(%rax)
	vextracti128	$1, %ymm0, 36(%rax)
	movq	%rsp, %rax
	vmovdqu	64(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 48(%rax)
	vextracti128	$1, %ymm0, 60(%rax)
	movq	%rsp, %rax
	vmovdqu	96(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 72(%rax)
	vextracti128	$1, %ymm0, 84(%rax)
	movq	%rsp, %rax
	vmovdqu	128(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 96(%rax)
	vextracti128	$1, %ymm0, 108(%rax)
	movq	%rsp, %rax
	vmovdqu	160(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 120(%rax)
	vextracti128	$1, %ymm0, 132(%rax)
	movq	%rsp, %rax
	vmovdqu	192(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 144(%rax)
	vextracti128	$1, %ymm0, 156(%rax)
	movq	%rsp, %rax
	vmovdqu	224(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 168(%rax)
	vextracti128	$1, %ymm0, 180(%rax)
	movq	%rsp, %rax
	vmovdqu	256(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 192(%rax)
	vextracti128	$1, %ymm0, 204(%rax)
	movq	%rsp, %rax
	vmovdqu	288(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 216(%rax)
	vextracti128	$1, %ymm0, 228(%rax)
	movq	%rsp, %rax
	vmovdqu	320(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 240(%rax)
	vextracti128	$1, %ymm0, 252(%rax)
	movq	%rsp, %rax
	vmovdqu	352(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 264(%rax)
	vextracti128	$1, %ymm0, 276(%rax)
	movq	%rsp, %rax
	vmovdqu	384(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 288(%rax)
	vextracti128	$1, %ymm0, 300(%rax)
	movq	%rsp, %rax
	vmovdqu	416(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 312(%rax)
	vextracti128	$1, %ymm0, 324(%rax)
	movq	%rsp, %rax
	vmovdqu	448(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 336(%rax)
	vextracti128	$1, %ymm0, 348(%rax)
	movq	%rsp, %rax
	vmovdqu	480(%rsi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm0
	vpslld	$12, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpsllq	$32, %ymm0, %ymm1
	vpsrlq	$32, %ymm1, %ymm1
	vpsrlq	$32, %ymm0, %ymm0
	vpsllq	$24, %ymm0, %ymm0
	vpor	%ymm0, %ymm1, %ymm0
	vpunpckhqdq	%ymm0, %ymm0, %ymm2
	vpsllq	$48, %ymm2, %ymm1
	vpor	%ymm0, %ymm1, %ymm0
	vpsrlq	$16, %ymm2, %ymm2
	vpunpcklqdq	%ymm2, %ymm0, %ymm0
	vmovdqu	%xmm0, 360(%rax)
	vextracti128	$1, %ymm0, 372(%rax)
	vmovdqu	(%rsp), %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	movq	%rdx, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$416, %rsp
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
	.type	q3329_add_product_4, %function
q3329_add_product_4:
	lfence
	movq	$0, %r9
	vmovdqu	(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	(%rsi), %ymm3
	vmovdqu	(%rdx), %ymm4
	vmovdqu	glob_data + 832(%rip), %ymm0
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	512(%rsi), %ymm3
	vmovdqu	512(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1024(%rsi), %ymm3
	vmovdqu	1024(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1536(%rsi), %ymm3
	vmovdqu	1536(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	32(%rsi), %ymm3
	vmovdqu	32(%rdx), %ymm4
	vmovdqu	glob_data + 864(%rip), %ymm0
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	544(%rsi), %ymm3
	vmovdqu	544(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1056(%rsi), %ymm3
	vmovdqu	1056(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1568(%rsi), %ymm3
	vmovdqu	1568(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	64(%rsi), %ymm3
	vmovdqu	64(%rdx), %ymm4
	vmovdqu	glob_data + 896(%rip), %ymm0
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	576(%rsi), %ymm3
	vmovdqu	576(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1088(%rsi), %ymm3
	vmovdqu	1088(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1600(%rsi), %ymm3
	vmovdqu	1600(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	96(%rsi), %ymm3
	vmovdqu	96(%rdx), %ymm4
	vmovdqu	glob_data + 928(%rip), %ymm0
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	608(%rsi), %ymm3
	vmovdqu	608(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1120(%rsi), %ymm3
	vmovdqu	1120(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1632(%rsi), %ymm3
	vmovdqu	1632(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	128(%rsi), %ymm3
	vmovdqu	128(%rdx), %ymm4
	vmovdqu	glob_data + 960(%rip), %ymm0
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	640(%rsi), %ymm3
	vmovdqu	640(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1152(%rsi), %ymm3
	vmovdqu	1152(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1664(%rsi), %ymm3
	vmovdqu	1664(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	160(%rsi), %ymm3
	vmovdqu	160(%rdx), %ymm4
	vmovdqu	glob_data + 992(%rip), %ymm0
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	672(%rsi), %ymm3
	vmovdqu	672(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1184(%rsi), %ymm3
	vmovdqu	1184(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1696(%rsi), %ymm3
	vmovdqu	1696(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	192(%rsi), %ymm3
	vmovdqu	192(%rdx), %ymm4
	vmovdqu	glob_data + 1024(%rip), %ymm0
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	704(%rsi), %ymm3
	vmovdqu	704(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1216(%rsi), %ymm3
	vmovdqu	1216(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1728(%rsi), %ymm3
	vmovdqu	1728(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	224(%rsi), %ymm3
	vmovdqu	224(%rdx), %ymm4
	vmovdqu	glob_data + 1056(%rip), %ymm0
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	736(%rsi), %ymm3
	vmovdqu	736(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1248(%rsi), %ymm3
	vmovdqu	1248(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1760(%rsi), %ymm3
	vmovdqu	1760(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	256(%rsi), %ymm3
	vmovdqu	256(%rdx), %ymm4
	vmovdqu	glob_data + 1088(%rip), %ymm0
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	768(%rsi), %ymm3
	vmovdqu	768(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1280(%rsi), %ymm3
	vmovdqu	1280(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1792(%rsi), %ymm3
	vmovdqu	1792(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	288(%rsi), %ymm3
	vmovdqu	288(%rdx), %ymm4
	vmovdqu	glob_data + 1120(%rip), %ymm0
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	800(%rsi), %ymm3
	vmovdqu	800(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1312(%rsi), %ymm3
	vmovdqu	1312(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1824(%rsi), %ymm3
	vmovdqu	1824(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	320(%rsi), %ymm3
	vmovdqu	320(%rdx), %ymm4
	vmovdqu	glob_data + 1152(%rip), %ymm0
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	832(%rsi), %ymm3
	vmovdqu	832(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1344(%rsi), %ymm3
	vmovdqu	1344(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1856(%rsi), %ymm3
	vmovdqu	1856(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	352(%rsi), %ymm3
	vmovdqu	352(%rdx), %ymm4
	vmovdqu	glob_data + 1184(%rip), %ymm0
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	864(%rsi), %ymm3
	vmovdqu	864(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1376(%rsi), %ymm3
	vmovdqu	1376(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1888(%rsi), %ymm3
	vmovdqu	1888(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	384(%rsi), %ymm3
	vmovdqu	384(%rdx), %ymm4
	vmovdqu	glob_data + 1216(%rip), %ymm0
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	896(%rsi), %ymm3
	vmovdqu	896(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1408(%rsi), %ymm3
	vmovdqu	1408(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1920(%rsi), %ymm3
	vmovdqu	1920(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	416(%rsi), %ymm3
	vmovdqu	416(%rdx), %ymm4
	vmovdqu	glob_data + 1248(%rip), %ymm0
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	928(%rsi), %ymm3
	vmovdqu	928(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1440(%rsi), %ymm3
	vmovdqu	1440(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1952(%rsi), %ymm3
	vmovdqu	1952(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	448(%rsi), %ymm3
	vmovdqu	448(%rdx), %ymm4
	vmovdqu	glob_data + 1280(%rip), %ymm0
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	960(%rsi), %ymm3
	vmovdqu	960(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1472(%rsi), %ymm3
	vmovdqu	1472(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1984(%rsi), %ymm3
	vmovdqu	1984(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	480(%rsi), %ymm3
	vmovdqu	480(%rdx), %ymm4
	vmovdqu	glob_data + 1312(%rip), %ymm0
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	992(%rsi), %ymm3
	vmovdqu	992(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1504(%rsi), %ymm3
	vmovdqu	1504(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	2016(%rsi), %ymm3
	vmovdqu	2016(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	q3329_add_product_3, %function
q3329_add_product_3:
	lfence
	movq	$0, %r9
	vmovdqu	(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	(%rsi), %ymm3
	vmovdqu	(%rdx), %ymm4
	vmovdqu	glob_data + 832(%rip), %ymm0
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	512(%rsi), %ymm3
	vmovdqu	512(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1024(%rsi), %ymm3
	vmovdqu	1024(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	32(%rsi), %ymm3
	vmovdqu	32(%rdx), %ymm4
	vmovdqu	glob_data + 864(%rip), %ymm0
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	544(%rsi), %ymm3
	vmovdqu	544(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1056(%rsi), %ymm3
	vmovdqu	1056(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	64(%rsi), %ymm3
	vmovdqu	64(%rdx), %ymm4
	vmovdqu	glob_data + 896(%rip), %ymm0
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	576(%rsi), %ymm3
	vmovdqu	576(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1088(%rsi), %ymm3
	vmovdqu	1088(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	96(%rsi), %ymm3
	vmovdqu	96(%rdx), %ymm4
	vmovdqu	glob_data + 928(%rip), %ymm0
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	608(%rsi), %ymm3
	vmovdqu	608(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1120(%rsi), %ymm3
	vmovdqu	1120(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	128(%rsi), %ymm3
	vmovdqu	128(%rdx), %ymm4
	vmovdqu	glob_data + 960(%rip), %ymm0
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	640(%rsi), %ymm3
	vmovdqu	640(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1152(%rsi), %ymm3
	vmovdqu	1152(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	160(%rsi), %ymm3
	vmovdqu	160(%rdx), %ymm4
	vmovdqu	glob_data + 992(%rip), %ymm0
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	672(%rsi), %ymm3
	vmovdqu	672(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1184(%rsi), %ymm3
	vmovdqu	1184(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	192(%rsi), %ymm3
	vmovdqu	192(%rdx), %ymm4
	vmovdqu	glob_data + 1024(%rip), %ymm0
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	704(%rsi), %ymm3
	vmovdqu	704(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1216(%rsi), %ymm3
	vmovdqu	1216(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	224(%rsi), %ymm3
	vmovdqu	224(%rdx), %ymm4
	vmovdqu	glob_data + 1056(%rip), %ymm0
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	736(%rsi), %ymm3
	vmovdqu	736(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1248(%rsi), %ymm3
	vmovdqu	1248(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	256(%rsi), %ymm3
	vmovdqu	256(%rdx), %ymm4
	vmovdqu	glob_data + 1088(%rip), %ymm0
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	768(%rsi), %ymm3
	vmovdqu	768(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1280(%rsi), %ymm3
	vmovdqu	1280(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	288(%rsi), %ymm3
	vmovdqu	288(%rdx), %ymm4
	vmovdqu	glob_data + 1120(%rip), %ymm0
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	800(%rsi), %ymm3
	vmovdqu	800(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1312(%rsi), %ymm3
	vmovdqu	1312(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	320(%rsi), %ymm3
	vmovdqu	320(%rdx), %ymm4
	vmovdqu	glob_data + 1152(%rip), %ymm0
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	832(%rsi), %ymm3
	vmovdqu	832(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1344(%rsi), %ymm3
	vmovdqu	1344(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	352(%rsi), %ymm3
	vmovdqu	352(%rdx), %ymm4
	vmovdqu	glob_data + 1184(%rip), %ymm0
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	864(%rsi), %ymm3
	vmovdqu	864(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1376(%rsi), %ymm3
	vmovdqu	1376(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	384(%rsi), %ymm3
	vmovdqu	384(%rdx), %ymm4
	vmovdqu	glob_data + 1216(%rip), %ymm0
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	896(%rsi), %ymm3
	vmovdqu	896(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1408(%rsi), %ymm3
	vmovdqu	1408(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	416(%rsi), %ymm3
	vmovdqu	416(%rdx), %ymm4
	vmovdqu	glob_data + 1248(%rip), %ymm0
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	928(%rsi), %ymm3
	vmovdqu	928(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1440(%rsi), %ymm3
	vmovdqu	1440(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	448(%rsi), %ymm3
	vmovdqu	448(%rdx), %ymm4
	vmovdqu	glob_data + 1280(%rip), %ymm0
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	960(%rsi), %ymm3
	vmovdqu	960(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1472(%rsi), %ymm3
	vmovdqu	1472(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	480(%rsi), %ymm3
	vmovdqu	480(%rdx), %ymm4
	vmovdqu	glob_data + 1312(%rip), %ymm0
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	992(%rsi), %ymm3
	vmovdqu	992(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vmovdqu	1504(%rsi), %ymm3
	vmovdqu	1504(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	q3329_add_product_2, %function
q3329_add_product_2:
	lfence
	movq	$0, %r9
	vmovdqu	(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	(%rsi), %ymm3
	vmovdqu	(%rdx), %ymm4
	vmovdqu	glob_data + 832(%rip), %ymm0
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	512(%rsi), %ymm3
	vmovdqu	512(%rdx), %ymm2
	vmovdqu	glob_data + 832(%rip), %ymm4
	vmovdqu	glob_data + 1344(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	32(%rsi), %ymm3
	vmovdqu	32(%rdx), %ymm4
	vmovdqu	glob_data + 864(%rip), %ymm0
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	544(%rsi), %ymm3
	vmovdqu	544(%rdx), %ymm2
	vmovdqu	glob_data + 864(%rip), %ymm4
	vmovdqu	glob_data + 1376(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	64(%rsi), %ymm3
	vmovdqu	64(%rdx), %ymm4
	vmovdqu	glob_data + 896(%rip), %ymm0
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	576(%rsi), %ymm3
	vmovdqu	576(%rdx), %ymm2
	vmovdqu	glob_data + 896(%rip), %ymm4
	vmovdqu	glob_data + 1408(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	96(%rsi), %ymm3
	vmovdqu	96(%rdx), %ymm4
	vmovdqu	glob_data + 928(%rip), %ymm0
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	608(%rsi), %ymm3
	vmovdqu	608(%rdx), %ymm2
	vmovdqu	glob_data + 928(%rip), %ymm4
	vmovdqu	glob_data + 1440(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	128(%rsi), %ymm3
	vmovdqu	128(%rdx), %ymm4
	vmovdqu	glob_data + 960(%rip), %ymm0
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	640(%rsi), %ymm3
	vmovdqu	640(%rdx), %ymm2
	vmovdqu	glob_data + 960(%rip), %ymm4
	vmovdqu	glob_data + 1472(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	160(%rsi), %ymm3
	vmovdqu	160(%rdx), %ymm4
	vmovdqu	glob_data + 992(%rip), %ymm0
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	672(%rsi), %ymm3
	vmovdqu	672(%rdx), %ymm2
	vmovdqu	glob_data + 992(%rip), %ymm4
	vmovdqu	glob_data + 1504(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	192(%rsi), %ymm3
	vmovdqu	192(%rdx), %ymm4
	vmovdqu	glob_data + 1024(%rip), %ymm0
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	704(%rsi), %ymm3
	vmovdqu	704(%rdx), %ymm2
	vmovdqu	glob_data + 1024(%rip), %ymm4
	vmovdqu	glob_data + 1536(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	224(%rsi), %ymm3
	vmovdqu	224(%rdx), %ymm4
	vmovdqu	glob_data + 1056(%rip), %ymm0
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	736(%rsi), %ymm3
	vmovdqu	736(%rdx), %ymm2
	vmovdqu	glob_data + 1056(%rip), %ymm4
	vmovdqu	glob_data + 1568(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	256(%rsi), %ymm3
	vmovdqu	256(%rdx), %ymm4
	vmovdqu	glob_data + 1088(%rip), %ymm0
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	768(%rsi), %ymm3
	vmovdqu	768(%rdx), %ymm2
	vmovdqu	glob_data + 1088(%rip), %ymm4
	vmovdqu	glob_data + 1600(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	288(%rsi), %ymm3
	vmovdqu	288(%rdx), %ymm4
	vmovdqu	glob_data + 1120(%rip), %ymm0
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	800(%rsi), %ymm3
	vmovdqu	800(%rdx), %ymm2
	vmovdqu	glob_data + 1120(%rip), %ymm4
	vmovdqu	glob_data + 1632(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	320(%rsi), %ymm3
	vmovdqu	320(%rdx), %ymm4
	vmovdqu	glob_data + 1152(%rip), %ymm0
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	832(%rsi), %ymm3
	vmovdqu	832(%rdx), %ymm2
	vmovdqu	glob_data + 1152(%rip), %ymm4
	vmovdqu	glob_data + 1664(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	352(%rsi), %ymm3
	vmovdqu	352(%rdx), %ymm4
	vmovdqu	glob_data + 1184(%rip), %ymm0
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	864(%rsi), %ymm3
	vmovdqu	864(%rdx), %ymm2
	vmovdqu	glob_data + 1184(%rip), %ymm4
	vmovdqu	glob_data + 1696(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	384(%rsi), %ymm3
	vmovdqu	384(%rdx), %ymm4
	vmovdqu	glob_data + 1216(%rip), %ymm0
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	896(%rsi), %ymm3
	vmovdqu	896(%rdx), %ymm2
	vmovdqu	glob_data + 1216(%rip), %ymm4
	vmovdqu	glob_data + 1728(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	416(%rsi), %ymm3
	vmovdqu	416(%rdx), %ymm4
	vmovdqu	glob_data + 1248(%rip), %ymm0
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	928(%rsi), %ymm3
	vmovdqu	928(%rdx), %ymm2
	vmovdqu	glob_data + 1248(%rip), %ymm4
	vmovdqu	glob_data + 1760(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	448(%rsi), %ymm3
	vmovdqu	448(%rdx), %ymm4
	vmovdqu	glob_data + 1280(%rip), %ymm0
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	960(%rsi), %ymm3
	vmovdqu	960(%rdx), %ymm2
	vmovdqu	glob_data + 1280(%rip), %ymm4
	vmovdqu	glob_data + 1792(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rdi), %ymm0
	vpslld	$16, %ymm0, %ymm1
	vpsrld	$16, %ymm1, %ymm1
	vpsrld	$16, %ymm0, %ymm2
	vmovdqu	480(%rsi), %ymm3
	vmovdqu	480(%rdx), %ymm4
	vmovdqu	glob_data + 1312(%rip), %ymm0
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm4, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm0, %ymm4, %ymm0
	vpsubw	%ymm5, %ymm0, %ymm0
	vpmaddwd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm4, %ymm1
	vpmaddwd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	vmovdqu	992(%rsi), %ymm3
	vmovdqu	992(%rdx), %ymm2
	vmovdqu	glob_data + 1312(%rip), %ymm4
	vmovdqu	glob_data + 1824(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm0, %ymm0
	vpshufb	glob_data + 768(%rip), %ymm2, %ymm4
	vpmaddwd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm1, %ymm1
	vpslld	$16, %ymm1, %ymm2
	vpblendw	$170, %ymm2, %ymm0, %ymm2
	vpsrld	$16, %ymm0, %ymm0
	vpblendw	$170, %ymm1, %ymm0, %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm2, %ymm5
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm5, %ymm5
	vpmullw	%ymm4, %ymm2, %ymm4
	vpsubw	%ymm5, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm4
	vmovdqu	glob_data + 64(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm0, %ymm2
	vpminuw	%ymm2, %ymm0, %ymm0
	vpaddw	%ymm0, %ymm1, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	q3329_inverse_ntt, %function
q3329_inverse_ntt:
	movq	%rsp, %rdx
	leaq	-512(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	movq	%rsp, %rax
	vmovdqu	(%rdi), %ymm0
	vmovdqu	32(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, (%rax)
	vmovdqu	%ymm1, 256(%rax)
	vmovdqu	64(%rdi), %ymm0
	vmovdqu	96(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 32(%rax)
	vmovdqu	%ymm1, 288(%rax)
	vmovdqu	128(%rdi), %ymm0
	vmovdqu	160(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 64(%rax)
	vmovdqu	%ymm1, 320(%rax)
	vmovdqu	192(%rdi), %ymm0
	vmovdqu	224(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 96(%rax)
	vmovdqu	%ymm1, 352(%rax)
	vmovdqu	256(%rdi), %ymm0
	vmovdqu	288(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 128(%rax)
	vmovdqu	%ymm1, 384(%rax)
	vmovdqu	320(%rdi), %ymm0
	vmovdqu	352(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 160(%rax)
	vmovdqu	%ymm1, 416(%rax)
	vmovdqu	384(%rdi), %ymm0
	vmovdqu	416(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 192(%rax)
	vmovdqu	%ymm1, 448(%rax)
	vmovdqu	448(%rdi), %ymm0
	vmovdqu	480(%rdi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm2, 224(%rax)
	vmovdqu	%ymm1, 480(%rax)
	leaq	glob_data + 4928(%rip), %rax
	movq	%rsp, %rsi
	call	Linverse_layer$1
Lq3329_inverse_ntt$7:
	movq	%rdi, %rsi
	leaq	glob_data + 4416(%rip), %rax
	movq	%rsp, %rdi
	call	Linverse_layer$1
Lq3329_inverse_ntt$6:
	leaq	glob_data + 3904(%rip), %rax
	movq	%rsi, %rdi
	movq	%rsp, %rsi
	call	Linverse_layer$1
Lq3329_inverse_ntt$5:
	movq	%rdi, %rsi
	leaq	glob_data + 3392(%rip), %rax
	movq	%rsp, %rdi
	call	Linverse_layer$1
Lq3329_inverse_ntt$4:
	leaq	glob_data + 2880(%rip), %rax
	movq	%rsi, %rdi
	movq	%rsp, %rsi
	call	Linverse_layer$1
Lq3329_inverse_ntt$3:
	movq	%rdi, %rsi
	leaq	glob_data + 2368(%rip), %rax
	movq	%rsp, %rdi
	call	Linverse_layer$1
Lq3329_inverse_ntt$2:
	leaq	glob_data + 1856(%rip), %rax
	movq	%rsi, %rdi
	movq	%rsp, %rsi
	call	Linverse_layer$1
Lq3329_inverse_ntt$1:
	vmovdqu	(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rdi), %ymm0
	vmovdqu	glob_data + 32(%rip), %ymm4
	vmovdqu	glob_data + 0(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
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
	.type	q3329_ntt, %function
q3329_ntt:
	movq	%rsp, %rdx
	leaq	-512(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %r9
	leaq	glob_data + 5440(%rip), %rax
	movq	%rsp, %rsi
	call	Lforward_layer$1
Lq3329_ntt$7:
	leaq	glob_data + 5952(%rip), %rax
	movq	%rdi, %rsi
	movq	%rsp, %rdi
	call	Lforward_layer$1
Lq3329_ntt$6:
	movq	%rsi, %rdi
	leaq	glob_data + 6464(%rip), %rax
	movq	%rsp, %rsi
	call	Lforward_layer$1
Lq3329_ntt$5:
	leaq	glob_data + 6976(%rip), %rax
	movq	%rdi, %rsi
	movq	%rsp, %rdi
	call	Lforward_layer$1
Lq3329_ntt$4:
	movq	%rsi, %rdi
	leaq	glob_data + 7488(%rip), %rax
	movq	%rsp, %rsi
	call	Lforward_layer$1
Lq3329_ntt$3:
	leaq	glob_data + 8000(%rip), %rax
	movq	%rdi, %rsi
	movq	%rsp, %rdi
	call	Lforward_layer$1
Lq3329_ntt$2:
	movq	%rsi, %rdi
	leaq	glob_data + 8512(%rip), %rax
	movq	%rsp, %rsi
	call	Lforward_layer$1
Lq3329_ntt$1:
	movq	%rsp, %rax
	vmovdqu	(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	256(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	32(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	288(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	64(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	320(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	96(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	352(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	128(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	384(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	160(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	416(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 320(%rdi)
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	192(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	448(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 384(%rdi)
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	224(%rax), %ymm0
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	480(%rax), %ymm1
	vmovdqu	glob_data + 448(%rip), %ymm4
	vmovdqu	glob_data + 128(%rip), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpsubw	%ymm2, %ymm1, %ymm2
	vpminuw	%ymm2, %ymm1, %ymm1
	vpunpcklwd	%ymm1, %ymm0, %ymm2
	vpunpckhwd	%ymm1, %ymm0, %ymm0
	vperm2i128	$32, %ymm0, %ymm2, %ymm1
	vperm2i128	$49, %ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 448(%rdi)
	vmovdqu	%ymm0, 480(%rdi)
	movq	%rdx, %rsp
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
	.type	q3329_subtract, %function
q3329_subtract:
	lfence
	movq	$0, %r9
	vmovdqu	(%rdi), %ymm0
	vmovdqu	(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rdi), %ymm0
	vmovdqu	32(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rdi), %ymm0
	vmovdqu	64(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rdi), %ymm0
	vmovdqu	96(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rdi), %ymm0
	vmovdqu	128(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rdi), %ymm0
	vmovdqu	160(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rdi), %ymm0
	vmovdqu	192(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rdi), %ymm0
	vmovdqu	224(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rdi), %ymm0
	vmovdqu	256(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rdi), %ymm0
	vmovdqu	288(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rdi), %ymm0
	vmovdqu	320(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rdi), %ymm0
	vmovdqu	352(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rdi), %ymm0
	vmovdqu	384(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rdi), %ymm0
	vmovdqu	416(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rdi), %ymm0
	vmovdqu	448(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rdi), %ymm0
	vmovdqu	480(%rsi), %ymm1
	vmovdqu	glob_data + 608(%rip), %ymm2
	vpaddw	%ymm0, %ymm2, %ymm2
	vpsubw	%ymm1, %ymm2, %ymm0
	vmovdqu	glob_data + 608(%rip), %ymm1
	vpsubw	%ymm1, %ymm0, %ymm1
	vpminuw	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
Linverse_layer$1:
	vmovdqu	(%rsi), %ymm0
	vmovdqu	32(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	(%rax), %ymm4
	vmovdqu	256(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	96(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	32(%rax), %ymm4
	vmovdqu	288(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 32(%rdi)
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	160(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	64(%rax), %ymm4
	vmovdqu	320(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	224(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	96(%rax), %ymm4
	vmovdqu	352(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	288(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	128(%rax), %ymm4
	vmovdqu	384(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	352(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	160(%rax), %ymm4
	vmovdqu	416(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	416(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	192(%rax), %ymm4
	vmovdqu	448(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	480(%rsi), %ymm1
	vperm2i128	$32, %ymm1, %ymm0, %ymm2
	vperm2i128	$49, %ymm1, %ymm0, %ymm0
	vpshufb	glob_data + 800(%rip), %ymm2, %ymm1
	vpshufb	glob_data + 800(%rip), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm1, %ymm2
	vpunpckhqdq	%ymm0, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm2, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpsubw	%ymm3, %ymm1, %ymm3
	vpminuw	%ymm3, %ymm1, %ymm1
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm2, %ymm3, %ymm2
	vpsubw	%ymm0, %ymm2, %ymm0
	vmovdqu	224(%rax), %ymm4
	vmovdqu	480(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm0, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm0, %ymm0
	vpsubw	%ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	%ymm0, 480(%rdi)
	ret
Lforward_layer$1:
	vmovdqu	(%rdi), %ymm0
	vmovdqu	256(%rdi), %ymm1
	vmovdqu	(%rax), %ymm4
	vmovdqu	256(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, (%rsi)
	vmovdqu	%ymm0, 32(%rsi)
	vmovdqu	32(%rdi), %ymm0
	vmovdqu	288(%rdi), %ymm1
	vmovdqu	32(%rax), %ymm4
	vmovdqu	288(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 64(%rsi)
	vmovdqu	%ymm0, 96(%rsi)
	vmovdqu	64(%rdi), %ymm0
	vmovdqu	320(%rdi), %ymm1
	vmovdqu	64(%rax), %ymm4
	vmovdqu	320(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 128(%rsi)
	vmovdqu	%ymm0, 160(%rsi)
	vmovdqu	96(%rdi), %ymm0
	vmovdqu	352(%rdi), %ymm1
	vmovdqu	96(%rax), %ymm4
	vmovdqu	352(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm3
	vpunpcklwd	%ymm3, %ymm2, %ymm0
	vpunpckhwd	%ymm3, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 192(%rsi)
	vmovdqu	%ymm0, 224(%rsi)
	vmovdqu	128(%rdi), %ymm0
	vmovdqu	384(%rdi), %ymm1
	vmovdqu	128(%rax), %ymm4
	vmovdqu	384(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 256(%rsi)
	vmovdqu	%ymm0, 288(%rsi)
	vmovdqu	160(%rdi), %ymm0
	vmovdqu	416(%rdi), %ymm1
	vmovdqu	160(%rax), %ymm4
	vmovdqu	416(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 320(%rsi)
	vmovdqu	%ymm0, 352(%rsi)
	vmovdqu	192(%rdi), %ymm0
	vmovdqu	448(%rdi), %ymm1
	vmovdqu	192(%rax), %ymm4
	vmovdqu	448(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 384(%rsi)
	vmovdqu	%ymm0, 416(%rsi)
	vmovdqu	224(%rdi), %ymm0
	vmovdqu	480(%rdi), %ymm1
	vmovdqu	224(%rax), %ymm4
	vmovdqu	480(%rax), %ymm5
	vpmulhuw	%ymm5, %ymm1, %ymm2
	vmovdqu	glob_data + 608(%rip), %ymm6
	vpmullw	%ymm6, %ymm2, %ymm2
	vpmullw	%ymm4, %ymm1, %ymm4
	vpsubw	%ymm2, %ymm4, %ymm1
	vpaddw	%ymm1, %ymm0, %ymm2
	vmovdqu	glob_data + 480(%rip), %ymm3
	vpaddw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm3, %ymm1
	vpunpcklwd	%ymm1, %ymm2, %ymm0
	vpunpckhwd	%ymm1, %ymm2, %ymm2
	vperm2i128	$32, %ymm2, %ymm0, %ymm1
	vperm2i128	$49, %ymm2, %ymm0, %ymm0
	vmovdqu	%ymm1, 448(%rsi)
	vmovdqu	%ymm0, 480(%rsi)
	ret
	.data
	.p2align	5
glob_data:
G$constant:
	.byte	  0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254
	.byte	  0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254,   0, 254
G$constant$1:
	.byte	231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12
	.byte	231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12, 231,  12
G$constant$2:
	.byte	183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175
	.byte	183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175, 183, 175
G$constant$3:
	.byte	237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8
	.byte	237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8, 237,   8
G$constant$4:
	.byte	 19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0
	.byte	 19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0,  19,   0
G$constant$5:
	.byte	255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15
	.byte	255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15
G$constant$6:
	.byte	 39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0
	.byte	 39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0,  39,   0
G$constant$7:
	.byte	 58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1
	.byte	 58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1,  58,   1
G$constant$8:
	.byte	117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2
	.byte	117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2, 117,   2
G$constant$9:
	.byte	190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78
	.byte	190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78, 190,  78
G$constant$10:
	.byte	128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6
	.byte	128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6, 128,   6
G$constant$11:
	.byte	125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157
	.byte	125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157, 125, 157
G$constant$12:
	.byte	 31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0
	.byte	 31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0,  31,   0
G$constant$13:
	.byte	255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3
	.byte	255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3, 255,   3
G$constant$14:
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
	.byte	  1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0,   1,   0
G$constant$15:
	.byte	  2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26
	.byte	  2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26,   2,  26
G$constant$16:
	.byte	255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7
	.byte	255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7, 255,   7
G$constant$17:
	.byte	  5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0
	.byte	  5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0,   5,   0
G$constant$18:
	.byte	 15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0
	.byte	 15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0,  15,   0
G$constant$19:
	.byte	  1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13
	.byte	  1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13
G$constant$20:
	.byte	  3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0
	.byte	  3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0,   3,   0
G$constant$21:
	.byte	  9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0
	.byte	  9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0,   9,   0
G$constant$22:
	.byte	 63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0
	.byte	 63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0,  63,   0
G$constant$23:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
G$SWAP_NEIGHBOURS:
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
G$EVENS_FIRST:
	.byte	  0,   1,   4,   5,   8,   9,  12,  13,   2,   3,   6,   7,  10,  11,  14,  15
	.byte	  0,   1,   4,   5,   8,   9,  12,  13,   2,   3,   6,   7,  10,  11,  14,  15
G$GAMMAS:
	.byte	  1,   0,  17,   0,   1,   0, 240,  12,   1,   0, 201,  10,   1,   0,  56,   2
	.byte	  1,   0,  71,   2,   1,   0, 186,  10,   1,   0,  89,  10,   1,   0, 168,   2
	.byte	  1,   0, 101,   6,   1,   0, 156,   6,   1,   0, 211,   2,   1,   0,  46,  10
	.byte	  1,   0, 240,   8,   1,   0,  17,   4,   1,   0,  76,   4,   1,   0, 181,   8
	.byte	  1,   0, 129,   5,   1,   0, 128,   7,   1,   0, 102,  10,   1,   0, 155,   2
	.byte	  1,   0, 209,  12,   1,   0,  48,   0,   1,   0, 233,   0,   1,   0,  24,  12
	.byte	  1,   0, 244,   2,   1,   0,  13,  10,   1,   0, 108,   8,   1,   0, 149,   4
	.byte	  1,   0, 199,  11,   1,   0,  58,   1,   1,   0, 234,  11,   1,   0,  23,   1
	.byte	  1,   0, 167,   6,   1,   0,  90,   6,   1,   0, 115,   6,   1,   0, 142,   6
	.byte	  1,   0, 229,  10,   1,   0,  28,   2,   1,   0, 253,   6,   1,   0,   4,   6
	.byte	  1,   0,  55,   7,   1,   0, 202,   5,   1,   0, 184,   3,   1,   0,  73,   9
	.byte	  1,   0, 181,   5,   1,   0,  76,   7,   1,   0, 127,  10,   1,   0, 130,   2
	.byte	  1,   0, 171,   3,   1,   0,  86,   9,   1,   0,   4,   9,   1,   0, 253,   3
	.byte	  1,   0, 133,   9,   1,   0, 124,   3,   1,   0,  84,   9,   1,   0, 173,   3
	.byte	  1,   0, 221,   2,   1,   0,  36,  10,   1,   0,  33,   9,   1,   0, 224,   3
	.byte	  1,   0,  12,   1,   1,   0, 245,  11,   1,   0, 129,   2,   1,   0, 128,  10
	.byte	  1,   0,  48,   6,   1,   0, 209,   6,   1,   0, 250,   8,   1,   0,   7,   4
	.byte	  1,   0, 245,   7,   1,   0,  12,   5,   1,   0, 148,  12,   1,   0, 109,   0
	.byte	  1,   0, 119,   1,   1,   0, 138,  11,   1,   0, 245,   9,   1,   0,  12,   3
	.byte	  1,   0,  42,   8,   1,   0, 215,   4,   1,   0, 109,   6,   1,   0, 148,   6
	.byte	  1,   0,  39,   4,   1,   0, 218,   8,   1,   0,  63,   1,   1,   0, 194,  11
	.byte	  1,   0, 213,  10,   1,   0,  44,   2,   1,   0, 245,   2,   1,   0,  12,  10
	.byte	  1,   0,  51,   8,   1,   0, 206,   4,   1,   0,  49,   2,   1,   0, 208,  10
	.byte	  1,   0, 162,   9,   1,   0,  95,   3,   1,   0,  34,  10,   1,   0, 223,   2
	.byte	  1,   0, 244,  10,   1,   0,  13,   2,   1,   0,  68,   4,   1,   0, 189,   8
	.byte	  1,   0, 147,   1,   1,   0, 110,  11,   1,   0,   2,   4,   1,   0, 255,   8
	.byte	  1,   0, 119,   4,   1,   0, 138,   8,   1,   0, 102,   8,   1,   0, 155,   4
	.byte	  1,   0, 215,  10,   1,   0,  42,   2,   1,   0, 118,   3,   1,   0, 139,   9
	.byte	  1,   0, 186,   6,   1,   0,  71,   6,   1,   0, 188,   4,   1,   0,  69,   8
	.byte	  1,   0,  82,   7,   1,   0, 175,   5,   1,   0,   5,   4,   1,   0, 252,   8
	.byte	  1,   0,  62,   8,   1,   0, 195,   4,   1,   0, 119,  11,   1,   0, 138,   1
	.byte	  1,   0, 117,   3,   1,   0, 140,   9,   1,   0, 106,   8,   1,   0, 151,   4
	.byte	 19,   0,  78,   1,  19,   0, 177, 254,  19,   0,  82, 212,  19,   0, 173,  43
	.byte	 19,   0, 213,  44,  19,   0,  42, 211,  19,   0, 181, 203,  19,   0,  74,  52
	.byte	 19,   0, 226, 125,  19,   0,  29, 130,  19,   0, 153,  55,  19,   0, 102, 200
	.byte	 19,   0, 242, 175,  19,   0,  13,  80,  19,   0, 151,  84,  19,   0, 104, 171
	.byte	 19,   0,  90, 108,  19,   0, 165, 147,  19,   0, 181, 204,  19,   0,  74,  51
	.byte	 19,   0,  79, 252,  19,   0, 176,   3,  19,   0, 234,  17,  19,   0,  21, 238
	.byte	 19,   0,  34,  58,  19,   0, 221, 197,  19,   0, 203, 165,  19,   0,  52,  90
	.byte	 19,   0, 218, 231,  19,   0,  37,  24,  19,   0, 139, 234,  19,   0, 116,  21
	.byte	 19,   0, 245, 130,  19,   0,  10, 125,  19,   0, 246, 126,  19,   0,   9, 129
	.byte	 19,   0, 121, 214,  19,   0, 134,  41,  19,   0, 146, 137,  19,   0, 109, 118
	.byte	 19,   0,   8, 142,  19,   0, 247, 113,  19,   0,  53,  73,  19,   0, 202, 182
	.byte	 19,   0,  89, 112,  19,   0, 166, 143,  19,   0, 161, 206,  19,   0,  94,  49
	.byte	 19,   0,  53,  72,  19,   0, 202, 183,  19,   0, 124, 177,  19,   0, 131,  78
	.byte	 19,   0, 103, 187,  19,   0, 152,  68,  19,   0, 163, 183,  19,   0,  92,  72
	.byte	 19,   0,  94,  56,  19,   0, 161, 199,  19,   0, 183, 179,  19,   0,  72,  76
	.byte	 19,   0, 155,  20,  19,   0, 100, 235,  19,   0,  74,  49,  19,   0, 181, 206
	.byte	 19,   0, 207, 121,  19,   0,  48, 134,  19,   0, 183, 176,  19,   0,  72,  79
	.byte	 19,   0, 165, 156,  19,   0,  90,  99,  19,   0, 158, 247,  19,   0,  97,   8
	.byte	 19,   0, 214,  28,  19,   0,  41, 227,  19,   0,   4, 196,  19,   0, 251,  59
	.byte	 19,   0, 184, 160,  19,   0,  71,  95,  19,   0, 128, 126,  19,   0, 127, 129
	.byte	 19,   0, 190,  81,  19,   0,  65, 174,  19,   0, 135,  24,  19,   0, 120, 231
	.byte	 19,   0,  62, 213,  19,   0, 193,  42,  19,   0,  54,  58,  19,   0, 201, 197
	.byte	 19,   0, 105, 161,  19,   0, 150,  94,  19,   0,  36,  43,  19,   0, 219, 212
	.byte	 19,   0, 162, 189,  19,   0,  93,  66,  19,   0, 122, 199,  19,   0, 133,  56
	.byte	 19,   0, 160, 215,  19,   0,  95,  40,  19,   0, 249,  83,  19,   0,   6, 172
	.byte	 19,   0, 253,  30,  19,   0,   2, 225,  19,   0, 230,  78,  19,   0,  25, 177
	.byte	 19,   0, 229,  87,  19,   0,  26, 168,  19,   0,  85, 165,  19,   0, 170,  90
	.byte	 19,   0, 101, 213,  19,   0, 154,  42,  19,   0,  34,  68,  19,   0, 221, 187
	.byte	 19,   0, 107, 132,  19,   0, 148, 123,  19,   0,  51,  93,  19,   0, 204, 162
	.byte	 19,   0,  28, 144,  19,   0, 227, 111,  19,   0,  33,  79,  19,   0, 222, 176
	.byte	 19,   0,  66, 162,  19,   0, 189,  93,  19,   0, 179, 225,  19,   0,  76,  30
	.byte	 19,   0,  14,  68,  19,   0, 241, 187,  19,   0, 164, 165,  19,   0,  91,  90
G$INVERSE_TWIDDLES:
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6,  64,   6
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123,  10, 123
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2,  40,   0, 237,   2
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	 19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57,  19,   3, 153,  57
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	177,   9, 152,   5, 139,  10, 175,   2, 177,   9, 152,   5, 139,  10, 175,   2
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	201, 190,  30, 110, 141, 207, 212,  52, 201, 190,  30, 110, 141, 207, 212,  52
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	 47,   6, 200,  10,  69,   0,  31,   2, 228,   9,  64,  12, 130,   5, 219,   8
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	187, 121,  62, 212,  78,   5, 193,  41, 181, 194,  40, 241, 109, 108,  85, 174
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	204,   9,  75,   5, 194,   1, 168,   3, 191,   1, 234,  10, 211,   4, 111,   7
	.byte	204,   7,  65,   4, 201,  12,  27,   1,  61,   7, 198,   7, 114,   3, 217,  11
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	221, 192,  51, 104, 154,  34, 250,  71,  95,  34, 219, 214, 248,  94,  87, 146
	.byte	126, 153, 190,  83, 177, 251, 195,  21, 126, 142,   7, 153, 211,  67,  60, 233
	.byte	115,   9,  54,   8, 219,   0,  87,   3, 121,  10,  56,   7, 200,   2, 170,   2
	.byte	159,   3,   3,   7, 205,   1,  99,   7,  61,  11, 218,   9, 102,   7, 242,   3
	.byte	134,   5, 217,   7, 224,  12, 208,   1, 137,  10,  48,   3,  72,   5, 119,  10
	.byte	250,   4,  28,   4,   1,   4,  84,   8,  37,   6,  76,   0, 182,  11, 224,  11
	.byte	115,   9,  54,   8, 219,   0,  87,   3, 121,  10,  56,   7, 200,   2, 170,   2
	.byte	159,   3,   3,   7, 205,   1,  99,   7,  61,  11, 218,   9, 102,   7, 242,   3
	.byte	134,   5, 217,   7, 224,  12, 208,   1, 137,  10,  48,   3,  72,   5, 119,  10
	.byte	250,   4,  28,   4,   1,   4,  84,   8,  37,   6,  76,   0, 182,  11, 224,  11
	.byte	115,   9,  54,   8, 219,   0,  87,   3, 121,  10,  56,   7, 200,   2, 170,   2
	.byte	159,   3,   3,   7, 205,   1,  99,   7,  61,  11, 218,   9, 102,   7, 242,   3
	.byte	134,   5, 217,   7, 224,  12, 208,   1, 137,  10,  48,   3,  72,   5, 119,  10
	.byte	250,   4,  28,   4,   1,   4,  84,   8,  37,   6,  76,   0, 182,  11, 224,  11
	.byte	115,   9,  54,   8, 219,   0,  87,   3, 121,  10,  56,   7, 200,   2, 170,   2
	.byte	159,   3,   3,   7, 205,   1,  99,   7,  61,  11, 218,   9, 102,   7, 242,   3
	.byte	134,   5, 217,   7, 224,  12, 208,   1, 137,  10,  48,   3,  72,   5, 119,  10
	.byte	250,   4,  28,   4,   1,   4,  84,   8,  37,   6,  76,   0, 182,  11, 224,  11
	.byte	  5, 186, 164, 161, 215,  16, 191,  65,  43, 206,  28, 142, 192,  54, 114,  52
	.byte	 73,  71,   9, 138, 115,  35, 106, 145,  61, 221, 241, 193, 166, 145, 171,  77
	.byte	188, 108, 125, 154, 118, 253, 174,  35, 102, 207, 192,  62, 248, 103,   3, 206
	.byte	248,  97, 230,  80, 210,  78, 243, 163, 246, 120, 216,   5, 139, 230, 198, 233
	.byte	  5, 186, 164, 161, 215,  16, 191,  65,  43, 206,  28, 142, 192,  54, 114,  52
	.byte	 73,  71,   9, 138, 115,  35, 106, 145,  61, 221, 241, 193, 166, 145, 171,  77
	.byte	188, 108, 125, 154, 118, 253, 174,  35, 102, 207, 192,  62, 248, 103,   3, 206
	.byte	248,  97, 230,  80, 210,  78, 243, 163, 246, 120, 216,   5, 139, 230, 198, 233
	.byte	  5, 186, 164, 161, 215,  16, 191,  65,  43, 206,  28, 142, 192,  54, 114,  52
	.byte	 73,  71,   9, 138, 115,  35, 106, 145,  61, 221, 241, 193, 166, 145, 171,  77
	.byte	188, 108, 125, 154, 118, 253, 174,  35, 102, 207, 192,  62, 248, 103,   3, 206
	.byte	248,  97, 230,  80, 210,  78, 243, 163, 246, 120, 216,   5, 139, 230, 198, 233
	.byte	  5, 186, 164, 161, 215,  16, 191,  65,  43, 206,  28, 142, 192,  54, 114,  52
	.byte	 73,  71,   9, 138, 115,  35, 106, 145,  61, 221, 241, 193, 166, 145, 171,  77
	.byte	188, 108, 125, 154, 118, 253, 174,  35, 102, 207, 192,  62, 248, 103,   3, 206
	.byte	248,  97, 230,  80, 210,  78, 243, 163, 246, 120, 216,   5, 139, 230, 198, 233
	.byte	151,   4, 140,   9, 138,   1, 195,   4, 252,   8, 175,   5,  69,   8,  71,   6
	.byte	139,   9,  42,   2, 155,   4, 138,   8, 255,   8, 110,  11, 189,   8,  13,   2
	.byte	223,   2,  95,   3, 208,  10, 206,   4,  12,  10,  44,   2, 194,  11, 218,   8
	.byte	148,   6, 215,   4,  12,   3, 138,  11, 109,   0,  12,   5,   7,   4, 209,   6
	.byte	128,  10, 245,  11, 224,   3,  36,  10, 173,   3, 124,   3, 253,   3,  86,   9
	.byte	130,   2,  76,   7,  73,   9, 202,   5,   4,   6,  28,   2, 142,   6,  90,   6
	.byte	 23,   1,  58,   1, 149,   4,  13,  10,  24,  12,  48,   0, 155,   2, 128,   7
	.byte	181,   8,  17,   4,  46,  10, 156,   6, 168,   2, 186,  10,  56,   2, 240,  12
	.byte	151,   4, 140,   9, 138,   1, 195,   4, 252,   8, 175,   5,  69,   8,  71,   6
	.byte	139,   9,  42,   2, 155,   4, 138,   8, 255,   8, 110,  11, 189,   8,  13,   2
	.byte	223,   2,  95,   3, 208,  10, 206,   4,  12,  10,  44,   2, 194,  11, 218,   8
	.byte	148,   6, 215,   4,  12,   3, 138,  11, 109,   0,  12,   5,   7,   4, 209,   6
	.byte	128,  10, 245,  11, 224,   3,  36,  10, 173,   3, 124,   3, 253,   3,  86,   9
	.byte	130,   2,  76,   7,  73,   9, 202,   5,   4,   6,  28,   2, 142,   6,  90,   6
	.byte	 23,   1,  58,   1, 149,   4,  13,  10,  24,  12,  48,   0, 155,   2, 128,   7
	.byte	181,   8,  17,   4,  46,  10, 156,   6, 168,   2, 186,  10,  56,   2, 240,  12
	.byte	 91,  90, 241, 187,  76,  30, 189,  93, 222, 176, 227, 111, 204, 162, 148, 123
	.byte	221, 187, 154,  42, 170,  90,  26, 168,  25, 177,   2, 225,   6, 172,  95,  40
	.byte	133,  56,  93,  66, 219, 212, 150,  94, 201, 197, 193,  42, 120, 231,  65, 174
	.byte	127, 129,  71,  95, 251,  59,  41, 227,  97,   8,  90,  99,  72,  79,  48, 134
	.byte	181, 206, 100, 235,  72,  76, 161, 199,  92,  72, 152,  68, 131,  78, 202, 183
	.byte	 94,  49, 166, 143, 202, 182, 247, 113, 109, 118, 134,  41,   9, 129,  10, 125
	.byte	116,  21,  37,  24,  52,  90, 221, 197,  21, 238, 176,   3,  74,  51, 165, 147
	.byte	104, 171,  13,  80, 102, 200,  29, 130,  74,  52,  42, 211, 173,  43, 177, 254
	.byte	 91,  90, 241, 187,  76,  30, 189,  93, 222, 176, 227, 111, 204, 162, 148, 123
	.byte	221, 187, 154,  42, 170,  90,  26, 168,  25, 177,   2, 225,   6, 172,  95,  40
	.byte	133,  56,  93,  66, 219, 212, 150,  94, 201, 197, 193,  42, 120, 231,  65, 174
	.byte	127, 129,  71,  95, 251,  59,  41, 227,  97,   8,  90,  99,  72,  79,  48, 134
	.byte	181, 206, 100, 235,  72,  76, 161, 199,  92,  72, 152,  68, 131,  78, 202, 183
	.byte	 94,  49, 166, 143, 202, 182, 247, 113, 109, 118, 134,  41,   9, 129,  10, 125
	.byte	116,  21,  37,  24,  52,  90, 221, 197,  21, 238, 176,   3,  74,  51, 165, 147
	.byte	104, 171,  13,  80, 102, 200,  29, 130,  74,  52,  42, 211, 173,  43, 177, 254
G$FORWARD_TWIDDLES:
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6, 193,   6
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132, 245, 132
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	 20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12,  20,  10, 217,  12
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252, 102, 198, 236, 252
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 82,  10, 118,   2, 105,   7,  80,   3,  82,  10, 118,   2, 105,   7,  80,   3
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 43, 203, 114,  48, 225, 145,  54,  65,  43, 203, 114,  48, 225, 145,  54,  65
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	 38,   4, 127,   7, 193,   0,  29,   3, 226,  10, 188,  12,  57,   2, 210,   6
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	170,  81, 146, 147, 215,  14,  74,  61,  62, 214, 177, 250, 193,  43,  68, 134
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	 40,   1, 143,   9,  59,   5, 196,   5, 230,  11,  56,   0, 192,   8,  53,   5
	.byte	146,   5,  46,   8,  23,   2,  66,  11,  89,   9,  63,  11, 182,   7,  53,   3
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	195,  22,  44, 188, 248, 102, 129, 113,  60, 234,  78,   4,  65, 172, 129, 102
	.byte	168, 109,   7, 161,  36,  41, 160, 221,   5, 184, 101, 221, 204, 151,  34,  63
	.byte	 33,   1,  75,   1, 181,  12, 220,   6, 173,   4,   0,   9, 229,   8,   7,   8
	.byte	138,   2, 185,   7, 209,   9, 120,   2,  49,  11,  33,   0,  40,   5, 123,   7
	.byte	 15,   9, 155,   5,  39,   3, 196,   1, 158,   5,  52,  11, 254,   5,  98,   9
	.byte	 87,  10,  57,  10, 201,   5, 136,   2, 170,   9,  38,  12, 203,   4, 142,   3
	.byte	 33,   1,  75,   1, 181,  12, 220,   6, 173,   4,   0,   9, 229,   8,   7,   8
	.byte	138,   2, 185,   7, 209,   9, 120,   2,  49,  11,  33,   0,  40,   5, 123,   7
	.byte	 15,   9, 155,   5,  39,   3, 196,   1, 158,   5,  52,  11, 254,   5,  98,   9
	.byte	 87,  10,  57,  10, 201,   5, 136,   2, 170,   9,  38,  12, 203,   4, 142,   3
	.byte	 33,   1,  75,   1, 181,  12, 220,   6, 173,   4,   0,   9, 229,   8,   7,   8
	.byte	138,   2, 185,   7, 209,   9, 120,   2,  49,  11,  33,   0,  40,   5, 123,   7
	.byte	 15,   9, 155,   5,  39,   3, 196,   1, 158,   5,  52,  11, 254,   5,  98,   9
	.byte	 87,  10,  57,  10, 201,   5, 136,   2, 170,   9,  38,  12, 203,   4, 142,   3
	.byte	 33,   1,  75,   1, 181,  12, 220,   6, 173,   4,   0,   9, 229,   8,   7,   8
	.byte	138,   2, 185,   7, 209,   9, 120,   2,  49,  11,  33,   0,  40,   5, 123,   7
	.byte	 15,   9, 155,   5,  39,   3, 196,   1, 158,   5,  52,  11, 254,   5,  98,   9
	.byte	 87,  10,  57,  10, 201,   5, 136,   2, 170,   9,  38,  12, 203,   4, 142,   3
	.byte	 57,  22, 116,  25,  39, 250,   9, 135,  12,  92,  45, 177,  25, 175,   7, 158
	.byte	252,  49,   7, 152,  63, 193, 153,  48,  81, 220, 137,   2, 130, 101,  67, 147
	.byte	 84, 178,  89, 110,  14,  62, 194,  34, 149, 110, 140, 220, 246, 117, 182, 184
	.byte	141, 203,  63, 201, 227, 113, 212,  49,  64, 190,  40, 239,  91,  94, 250,  69
	.byte	 57,  22, 116,  25,  39, 250,   9, 135,  12,  92,  45, 177,  25, 175,   7, 158
	.byte	252,  49,   7, 152,  63, 193, 153,  48,  81, 220, 137,   2, 130, 101,  67, 147
	.byte	 84, 178,  89, 110,  14,  62, 194,  34, 149, 110, 140, 220, 246, 117, 182, 184
	.byte	141, 203,  63, 201, 227, 113, 212,  49,  64, 190,  40, 239,  91,  94, 250,  69
	.byte	 57,  22, 116,  25,  39, 250,   9, 135,  12,  92,  45, 177,  25, 175,   7, 158
	.byte	252,  49,   7, 152,  63, 193, 153,  48,  81, 220, 137,   2, 130, 101,  67, 147
	.byte	 84, 178,  89, 110,  14,  62, 194,  34, 149, 110, 140, 220, 246, 117, 182, 184
	.byte	141, 203,  63, 201, 227, 113, 212,  49,  64, 190,  40, 239,  91,  94, 250,  69
	.byte	 57,  22, 116,  25,  39, 250,   9, 135,  12,  92,  45, 177,  25, 175,   7, 158
	.byte	252,  49,   7, 152,  63, 193, 153,  48,  81, 220, 137,   2, 130, 101,  67, 147
	.byte	 84, 178,  89, 110,  14,  62, 194,  34, 149, 110, 140, 220, 246, 117, 182, 184
	.byte	141, 203,  63, 201, 227, 113, 212,  49,  64, 190,  40, 239,  91,  94, 250,  69
	.byte	 17,   0, 201,  10,  71,   2,  89,  10, 101,   6, 211,   2, 240,   8,  76,   4
	.byte	129,   5, 102,  10, 209,  12, 233,   0, 244,   2, 108,   8, 199,  11, 234,  11
	.byte	167,   6, 115,   6, 229,  10, 253,   6,  55,   7, 184,   3, 181,   5, 127,  10
	.byte	171,   3,   4,   9, 133,   9,  84,   9, 221,   2,  33,   9,  12,   1, 129,   2
	.byte	 48,   6, 250,   8, 245,   7, 148,  12, 119,   1, 245,   9,  42,   8, 109,   6
	.byte	 39,   4,  63,   1, 213,  10, 245,   2,  51,   8,  49,   2, 162,   9,  34,  10
	.byte	244,  10,  68,   4, 147,   1,   2,   4, 119,   4, 102,   8, 215,  10, 118,   3
	.byte	186,   6, 188,   4,  82,   7,   5,   4,  62,   8, 119,  11, 117,   3, 106,   8
	.byte	 17,   0, 201,  10,  71,   2,  89,  10, 101,   6, 211,   2, 240,   8,  76,   4
	.byte	129,   5, 102,  10, 209,  12, 233,   0, 244,   2, 108,   8, 199,  11, 234,  11
	.byte	167,   6, 115,   6, 229,  10, 253,   6,  55,   7, 184,   3, 181,   5, 127,  10
	.byte	171,   3,   4,   9, 133,   9,  84,   9, 221,   2,  33,   9,  12,   1, 129,   2
	.byte	 48,   6, 250,   8, 245,   7, 148,  12, 119,   1, 245,   9,  42,   8, 109,   6
	.byte	 39,   4,  63,   1, 213,  10, 245,   2,  51,   8,  49,   2, 162,   9,  34,  10
	.byte	244,  10,  68,   4, 147,   1,   2,   4, 119,   4, 102,   8, 215,  10, 118,   3
	.byte	186,   6, 188,   4,  82,   7,   5,   4,  62,   8, 119,  11, 117,   3, 106,   8
	.byte	 78,   1,  82, 212, 213,  44, 181, 203, 226, 125, 153,  55, 242, 175, 151,  84
	.byte	 90, 108, 181, 204,  79, 252, 234,  17,  34,  58, 203, 165, 218, 231, 139, 234
	.byte	245, 130, 246, 126, 121, 214, 146, 137,   8, 142,  53,  73,  89, 112, 161, 206
	.byte	 53,  72, 124, 177, 103, 187, 163, 183,  94,  56, 183, 179, 155,  20,  74,  49
	.byte	207, 121, 183, 176, 165, 156, 158, 247, 214,  28,   4, 196, 184, 160, 128, 126
	.byte	190,  81, 135,  24,  62, 213,  54,  58, 105, 161,  36,  43, 162, 189, 122, 199
	.byte	160, 215, 249,  83, 253,  30, 230,  78, 229,  87,  85, 165, 101, 213,  34,  68
	.byte	107, 132,  51,  93,  28, 144,  33,  79,  66, 162, 179, 225,  14,  68, 164, 165
	.byte	 78,   1,  82, 212, 213,  44, 181, 203, 226, 125, 153,  55, 242, 175, 151,  84
	.byte	 90, 108, 181, 204,  79, 252, 234,  17,  34,  58, 203, 165, 218, 231, 139, 234
	.byte	245, 130, 246, 126, 121, 214, 146, 137,   8, 142,  53,  73,  89, 112, 161, 206
	.byte	 53,  72, 124, 177, 103, 187, 163, 183,  94,  56, 183, 179, 155,  20,  74,  49
	.byte	207, 121, 183, 176, 165, 156, 158, 247, 214,  28,   4, 196, 184, 160, 128, 126
	.byte	190,  81, 135,  24,  62, 213,  54,  58, 105, 161,  36,  43, 162, 189, 122, 199
	.byte	160, 215, 249,  83, 253,  30, 230,  78, 229,  87,  85, 165, 101, 213,  34,  68
	.byte	107, 132,  51,  93,  28, 144,  33,  79,  66, 162, 179, 225,  14,  68, 164, 165
G$MODULUS:
	.byte	  1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13,   1,  13
G$TWELVE_BITS:
	.byte	255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15, 255,  15
G$CANDIDATE_BYTES:
	.byte	  0,   1,   1,   2,   3,   4,   4,   5,   6,   7,   7,   8,   9,  10,  10,  11
G$KEEP_LANES:
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   0,   0,   0,   0,   0,   0
	.byte	 10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  10,  11,   0,   0,   0,   0,   0,   0
	.byte	  8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  10,  11,   0,   0,   0,   0
	.byte	 12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  12,  13,   0,   0,   0,   0
	.byte	 10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  10,  11,  12,  13,   0,   0,   0,   0
	.byte	  8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,   0,   0
	.byte	 14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  14,  15,   0,   0,   0,   0
	.byte	 10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  10,  11,  14,  15,   0,   0,   0,   0
	.byte	  8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  14,  15,   0,   0
	.byte	 12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  12,  13,  14,  15,   0,   0
	.byte	 10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  4,   5,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  4,   5,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,  10,  11,  12,  13,  14,  15,   0,   0
	.byte	  8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  2,   3,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  4,   5,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  2,   3,   4,   5,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0
	.byte	  6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0,   0,   0
	.byte	  0,   1,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  2,   3,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   2,   3,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0
	.byte	  4,   5,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0,   0,   0
	.byte	  0,   1,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0
	.byte	  2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15,   0,   0
	.byte	  0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,  14,  15
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
